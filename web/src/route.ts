import { useEffect, useState } from "preact/hooks";

/** Where the app is served, which may be under a sub-path. */
export const ROOT = document.baseURI;

export type Route = { page: "front" } | { page: "r" | "tv"; code: string };

export const tidyCode = (typed: string) => typed.replace(/\s/g, "").toUpperCase();

function current(): Route {
  const [page, code] = location.pathname.slice(new URL(ROOT).pathname.length).split("/");
  if ((page !== "r" && page !== "tv") || !code) return { page: "front" };
  return { page, code: tidyCode(code.replace(/%20/g, "")) };
}

export function go(path: string) {
  history.pushState(null, "", new URL(path, ROOT));
  dispatchEvent(new PopStateEvent("popstate"));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return route;
}
