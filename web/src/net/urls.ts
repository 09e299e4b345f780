/** Where the app is served, which may be under a sub-path. */
export const ROOT = document.baseURI;

export const urlOf = (path: string) => new URL(path, ROOT).href;

export const recapUrl = (link: string) => urlOf(`recap/${link}`);
