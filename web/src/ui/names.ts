/** How a player's name is set into a sentence. */

import { translated } from "./translation";

/** Keeps a right-to-left name from reordering the sentence, and any from being translated. */
export const isolated = (name: string) =>
  translated.get() || /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

const LONGEST_IN_A_SENTENCE = 11;

/** A long name goes by its first word in play, unless another's begins the same way. */
export function familiar(name: string, players: { name: string }[]): string {
  const first = (whole: string) => whole.split(" ")[0] ?? whole;
  const namesakes = players.filter(
    (each) => first(each.name).toLowerCase() === first(name).toLowerCase(),
  );
  const keeps =
    name.length <= LONGEST_IN_A_SENTENCE || first(name).length < 3 || namesakes.length > 1;
  return keeps ? name : first(name);
}
