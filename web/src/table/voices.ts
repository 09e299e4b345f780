/** Each bot has a character, by its crest, so its way of speaking says nothing of its role. */

const CHARACTERS = ["blunt", "courtly", "anxious", "bookish"] as const;

type Character = (typeof CHARACTERS)[number];

/** One thing to say, in each character's words. `{0}`, `{1}` and so on are filled in. */
export type Lines = Record<Character, string[]>;

export const characterOf = ({ crest }: { crest: number }) =>
  CHARACTERS[crest % CHARACTERS.length] as Character;

/** `turn` is how often this character has said this before, so that none repeats itself soon. */
export function voiced(
  lines: Lines,
  speaker: { crest: number },
  turn: number,
  ...blanks: string[]
) {
  const own = lines[characterOf(speaker)];
  const line = own[turn % own.length] as string;
  return line.replace(/\{(\d)\}/g, (_, blank) => blanks[Number(blank)] ?? "");
}
