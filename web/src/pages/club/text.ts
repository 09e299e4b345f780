/** The words of a club's page. */

import { few } from "../../ui/text";

export const text = {
  season: (number: number) => `Season ${number}`,
  seasons: "Season",
  outOf: (part: number, whole: number) => `${part} of ${whole}`,
  winsKey: "Games won, of those played.",
  noGames: "No game has been played this season.",
  fooling: "Who fools whom",
  fools: (name: string, dupe: string) => `${name} fools ${dupe}`,
  roles: "Wins by role",
  games: "Every game",
  allGames: (count: number) => `Show all ${count}`,
  wonBy: (names: string[], at: number) =>
    `${new Date(at * 1000).toLocaleDateString([], { dateStyle: "medium" })} · ${names.length ? `won by ${few(names)}` : "no regular won"}`,

  door: {
    begin: "Begin the evening",
    join: "Join the table",
    back: "Back to the table",
    anew: "Begin a new evening",
    next: (title: string) => `Next up: ${title}`,
    who: "Who is here?",
    pick: "Which of them are you?",
    pickHint: "Someone who knows you will let this device in.",
    asked: (name: string) =>
      `You have asked to be ${name}. Show this number to the club’s host, or to ${name}’s old device.`,
    newcomer: "I am new here",
    byVote: "Ask the table for my seat",
    asks: (name: string) => `A new device asks to be ${name}, and shows this number.`,
    needs: (more: number) => `It needs the host, their old device, or ${more} more of you.`,
    yes: "Let it in",
    no: "Refuse",
  },

  manage: {
    title: "Look after the club",
    link: "Link to this club",
    linkHint: "Anyone who has this link can read this page and its recaps.",
    newSeason: "Start a new season",
    newSeasonSure: "Start the table afresh? This season can still be looked at.",
    export: "Export the club",
    exported:
      "To bring it to another server, tap “Import a club” at the foot of its front page. In the pocket edition it is under Saved games.",
    delete: "Delete the club",
    deleteSure: "Delete this club, its room and all its recaps, for everyone and for good?",
    merge: "Two names, one person",
    mergeHint: "Tap the name to keep, and then the other.",
    mergeSure: (kept: string, gone: string) => `Count ${gone}’s games as ${kept}’s`,
    remove: (name: string) => `Remove the name ${name}`,
    removeSure: (name: string) =>
      `Take ${name} out of the club and its recaps? It cannot be undone.`,
    names: "Remove a name",
  },

  importing: {
    title: "Import a club",
    how: "Pick the file that the club’s host exported. You become its host here, and it gets a new link.",
    pick: "Pick the file",
    working: "Reading it…",
  },
};
