import { useEffect, useState } from "preact/hooks";
import { currentPath, urlOf } from "../net/urls";

/** For a recap or a club, `code` is its link. A link that moves a seat has a `ticket`. */
export type Route = {
  page: "front" | "r" | "tv" | "recap" | "club";
  code: string;
  ticket?: string;
};

// Stands in the address bar for a code that the host has hidden.
const HIDDEN = "~";

/** The server says what the address is, without whatever a chat app or a keyboard added to it. */
export function tidyAddress() {
  const tidy = document.querySelector<HTMLMetaElement>("meta[name=address]");
  if (tidy?.content) history.replaceState(history.state, "", urlOf(tidy.content) + location.hash);
  // It holds the room's code, which the host may hide.
  tidy?.remove();
}

function current(): Route {
  const [page, shown] = currentPath().split("/");
  if ((page === "recap" && shown) || page === "club") return { page, code: shown ?? "" };
  const code: string | undefined = shown === HIDDEN ? history.state?.code : shown;
  if ((page !== "r" && page !== "tv") || !code) return { page: "front", code: "" };
  const ticket = /^#seat=([\w-]{1,32})/.exec(location.hash)?.[1];
  return { page, code: decodeURIComponent(code), ticket };
}

/** A stream would show the address bar too. The page's history entry keeps the code for a reload. */
export function useHiddenAddress(code: string, hidden: boolean | undefined) {
  useEffect(() => {
    if (hidden === undefined) return;
    const mend = () => {
      const { page, code: here, ticket } = current();
      if (here !== code || ticket) return;
      const address = urlOf(`${page}/${hidden ? HIDDEN : code}`);
      history.replaceState({ ...history.state, code }, "", address);
    };
    mend();
    // Back can come to an entry that was made before the code was hidden.
    addEventListener("popstate", mend);
    return () => removeEventListener("popstate", mend);
  }, [code, hidden]);
}

export function go(path: string, state: object | null = null) {
  history.pushState(state, "", urlOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

export const goToRoom = (code: string, hidden: boolean) =>
  go(`r/${hidden ? HIDDEN : code}`, { code });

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
