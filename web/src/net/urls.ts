import { POCKET } from "./edition";

/** Where the app is served, which may be under a sub-path. */
export const ROOT = new URL("./", document.baseURI).href;

/** A static host has only the one page, so there the path is in the query. */
export const urlOf = (path: string) => new URL(POCKET && path ? `?${path}` : path, ROOT).href;

export const currentPath = () =>
  POCKET ? location.search.slice(1) : location.pathname.slice(new URL(ROOT).pathname.length);

/** An installed app has no tabs, and its room is there to go back to. */
export const recapLink = (link: string) => ({
  href: urlOf(`recap/${link}`),
  ...(POCKET ? {} : { target: "_blank", rel: "noreferrer" }),
});
