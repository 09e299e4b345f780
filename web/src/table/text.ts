/** The words that any game's screens share, with those of the layer below. */

import { few, text as uiText } from "../ui/text";

export const text = {
  ...uiText,
  you: "you",
  me: "me",
  bot: "bot",
  characters: { blunt: "blunt", courtly: "courtly", anxious: "anxious", bookish: "bookish" },
  host: "host",
  away: "away",
  standIn: "stand-in",
  standInFor: (name: string) => `${name}’s stand-in`,
  next: "Next",

  tally: {
    title: "This evening",
    wins: (wins: number) => `${wins} ${wins === 1 ? "win" : "wins"}`,
  },

  hints: { advice: "Hold: my role", label: "Hold: my role’s advice", dismiss: "Dismiss this hint" },

  notes: { private: "Mark the role that you suspect. Only this device knows." },

  prologue: {
    say: "Listen, read it aloud, or skip it.",
    sayAlone: "The scene is set.",
    begin: "Deal me in",
  },

  dealt: {
    say: "Hold your card to see who you are.",
    hint: "Shield your screen. You can look again at any time.",
    label: "I know my role",
  },

  card: { label: "Hold to see your role", hold: "Hold" },

  play: {
    waitingFor: (names: string[]) => `Waiting for ${few(names)}.`,
    moveOn: "Go on without them",
    hurry: "Skip the wait",
    recap: "See who lied",
    again: "Play again",
    orChange: "The table stays together, for this game or another.",
    againSoon: (host: string) => `${host} can start another game with the same table.`,
    watching: "You are watching, and will be seated first in the next game.",
    relieving: (name: string) => `You take over from ${name} before the next deal.`,
    onlyWatching: "You are watching.",
    wantSeat: "Seat me in the next game",
    secondsLeft: (seconds: number) => `${seconds} seconds left`,
  },
};
