import { useEffect, useState } from "preact/hooks";
import { ROOT, urlOf } from "../net/urls";

/** For a recap, `code` is its link. A link that moves a seat has a `ticket`. */
type Route = { page: "front" | "r" | "tv" | "recap"; code: string; ticket?: string };

// Stands in the address bar for a code that the host has hidden.
const HIDDEN = "~";

export const tidyCode = (typed: string) => typed.replace(/\s/g, "").toUpperCase();

function current(): Route {
  const [page, code] = location.pathname.slice(new URL(ROOT).pathname.length).split("/");
  if (page === "recap" && code) return { page, code };
  const typed: string | undefined = code === HIDDEN ? history.state?.code : code;
  if ((page !== "r" && page !== "tv") || !typed) return { page: "front", code: "" };
  const ticket = /^#seat=([\w-]{1,32})/.exec(location.hash)?.[1];
  return { page, code: tidyCode(typed.replace(/%20/g, "")), ticket };
}

/** A stream would show the address bar too. The page's history entry keeps the code for a reload. */
export function useHiddenAddress(code: string, hidden: boolean | undefined) {
  useEffect(() => {
    if (hidden === undefined) return;
    history.replaceState({ code }, "", urlOf(`${current().page}/${hidden ? HIDDEN : code}`));
  }, [code, hidden]);
}

export function go(path: string) {
  history.pushState(null, "", urlOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** As `go`, but Back does not return to the address that is left. */
export function replaceWith(path: string) {
  history.replaceState(null, "", urlOf(path));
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
