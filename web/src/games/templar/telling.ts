/** An event of the record as a sentence. A bot says it in its own words. */

import { characterOf, type Lines, useFirstLine, voiced } from "../voices";
import { type Event, useHand } from "./game";
import type { Hand } from "./state.gen";
import { aRole, quoted, told } from "./text";
import { claims, points } from "./voices.text";

function linesFor(event: Event, hand: Hand): Lines | undefined {
  if (event.type === "argument") return points[event.point];
  if (event.type !== "claim") return undefined;
  if (event.about === event.seat) return claims.self;
  if (event.role === "grandmaster" && hand.backs[event.seat] === "templar") return claims.sworn;
  const looked = hand.inquisitions.some(
    ({ inquisitor, target }) => inquisitor === event.seat && target === event.about,
  );
  return looked ? undefined : claims.guess;
}

export function useTelling(which?: Hand): (event: Event) => string {
  const { public: table, hand, player, name } = useHand(which);
  const start = useFirstLine();
  return (event) => {
    const lines = linesFor(event, hand);
    if (!lines || !("seat" in event) || (event.type === "claim" && !player(event.seat).bot)) {
      return told(event, name);
    }
    const speaker = player(event.seat);
    const alike = table.hands.flatMap((each) =>
      each.record.filter(
        (other) =>
          "seat" in other &&
          linesFor(other, each) === lines &&
          characterOf(player(other.seat)) === characterOf(speaker),
      ),
    );
    let blanks = event.type === "argument" ? event.about.map(name) : [];
    if (event.type === "claim") {
      blanks = lines === claims.self ? [aRole[event.role]] : [name(event.about), aRole[event.role]];
    }
    const turn = Math.max(alike.indexOf(event), 0) + start;
    return quoted(name(event.seat), voiced(lines, speaker, turn, ...blanks));
  };
}
