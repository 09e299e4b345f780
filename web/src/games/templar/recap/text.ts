import { list } from "../../../text";
import type { Namer, Role } from "../game";
import { aRole } from "../text";

export const text = {
  place: (hand: number, hands: number) => `Hand ${hand} of ${hands}`,
  theEnd: "The end",
  deal: (roles: Role[], name: Namer) =>
    `${name(roles.indexOf("king"))} was King, and had to find ${name(roles.indexOf("archivist"))}, the Archivist, and ${name(roles.indexOf("grandmaster"))}, the Grandmaster.`,
  testimony: (liars: string[]) =>
    `The Templars testified. ${liars.length ? `${list(liars)} lied.` : "Nobody lied."}`,
  true: "True",
  lie: "A lie",
  mistake: "A wrong guess",
  really: (
    speaker: string,
    own: Role = "king",
    about: string | null = null,
    role: Role = "king",
  ) =>
    about === null
      ? `${speaker} was ${aRole[own]}.`
      : `${speaker} was ${aRole[own]}, and ${about} was ${aRole[role]}.`,
  couldKnow: "What the King could know",
  left: (left: number, all: number) => {
    if (left === all) return `Any of ${all} pairs could be the two. The tick is the true one.`;
    if (left === 0) return "No pair fitted: someone on his own side had said something false.";
    if (left === 1) return "Only one pair still fitted, if his own side told the truth.";
    return `${left} of ${all} pairs still fitted. The tick is the true one.`;
  },
  cell: (open: boolean, real: boolean) =>
    `${open ? "possible" : "ruled out"}${real ? ", and true" : ""}`,
  liars: "Who lied",
  lies: (count: number) => (count ? `${count} ${count === 1 ? "lie" : "lies"}` : "never"),
};
