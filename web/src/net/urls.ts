import { POCKET } from "./edition";

/** Where the app is served, which may be under a sub-path. */
export const ROOT = new URL("./", document.baseURI).href;

/** A static host has only the one page, so there the path is in the query. */
export const urlOf = (path: string) => new URL(POCKET && path ? `?${path}` : path, ROOT).href;

export const currentPath = () =>
  POCKET ? location.search.slice(1) : location.pathname.slice(new URL(ROOT).pathname.length);

/** A link from a room, to a new tab. An installed app has no tabs, so there it takes the room's. */
export const sidePage = (path: string) => ({
  href: urlOf(path),
  ...(POCKET ? {} : { target: "_blank", rel: "noreferrer" }),
});

export const recapLink = (link: string) => sidePage(`recap/${link}`);
