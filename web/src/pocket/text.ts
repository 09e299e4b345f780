/** The pocket edition's words. */

import type { Label } from "./storage";

const day = (at: number) => new Date(at).toLocaleDateString([], { day: "numeric", month: "long" });
const STAGES = { lobby: "Not begun", playing: "Being played", over: "Finished" };

export const text = {
  friends: "Play with friends",
  fetching: "Fetching the games, just this once…",
  starting: "Setting the table…",
  keeping: "Ready. Keeping a copy on this device…",
  offline: "Ready, with or without a network.",
  onlineOnly:
    "Ready, but this browser will not keep a copy: it needs a network to open. Its storage may be full, or this may be a private window.",
  install: "Add it to your home screen from the browser’s menu or Share button.",
  otherTab: "This game is now open in another tab.",
  noRecap: "That recap is not saved on this device.",

  cannot: {
    insecure: "Turncoat must be opened at an address that begins with https://.",
    old: "This browser cannot run Turncoat by itself: it is too old, or short of memory. Close other tabs, update it, or try another.",
    fetch:
      "The games could not be fetched. The first visit needs a network: check yours, and try again.",
    forbidden:
      "This browser does not let Turncoat save games. Allow this site to store data (cookies), or leave private browsing.",
    storage: {
      QuotaExceededError: "This device’s storage is full. Free some space, and try again.",
      VersionError: "A newer Turncoat saved the games here. Go online, and try again.",
    } as Record<string, string>,
  },

  saved: {
    title: "Saved games",
    none: "No game is saved here yet.",
    stage: ({ stage }: Label, at: number) => `${STAGES[stage]} · ${day(at)}`,
    mayClear:
      "The browser may clear these if it runs short of space, or if you stay away for long. Export any that you want to keep.",
    export: "Export",
    import: "Import",
    secret: "The file holds every secret, so do not read it in mid-game.",
    imported: (count: number) =>
      count
        ? `${count} ${count === 1 ? "game" : "games"} imported.`
        : "Everything in that file is here already.",
    delete: "Delete",
    deleteSure: "Delete this game and its recaps for good?",
  },
};
