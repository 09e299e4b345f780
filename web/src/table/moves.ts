/**
 * What a player may do, read from their prompts alone: the client holds no rules.
 *
 * `Moves` is a game's generated map from each kind of prompt to its choice, so a misspelt kind or
 * field, or a value of the wrong type, fails the type check.
 */

import type { Act, Prompt } from "../net/protocol.gen";

type RawChoice = NonNullable<Act["choice"]>;

export type KindOf<Moves> = keyof Moves & string;

// These two look at each member of a union, since several moves may share one kind.
export type FieldOf<Choice> = Choice extends object ? keyof Choice & string : never;
type ValueOf<Choice, Field> = Choice extends object
  ? Exclude<Choice[Field & keyof Choice], undefined>
  : never;

/** A move with no fields takes no argument. */
export type Given<Choice> = undefined extends Choice ? [choice?: Choice] : [choice: Choice];

function optionsOf(prompt: Prompt, name: string): unknown[] {
  const field = prompt.fields[name];
  return field && "options" in field ? field.options : [];
}

/** Only a listed value can tell one prompt from another of its kind. The server checks the rest. */
const allows = (prompt: Prompt, chosen: object) =>
  Object.entries(chosen).every(([name, value]) =>
    prompt.fields[name]?.type === "one_of"
      ? optionsOf(prompt, name).includes(value)
      : name in prompt.fields,
  );

export function movesFrom<Moves>(
  prompts: Record<string, Prompt>,
  answer: (prompt: string, choice: RawChoice) => Promise<boolean>,
) {
  const fitting = (kind: string, chosen: unknown) =>
    Object.entries(prompts).filter(([, each]) => each.kind === kind && allows(each, chosen ?? {}));

  return {
    /** The id of an open prompt of this kind that allows what has been chosen so far. */
    offered: <K extends KindOf<Moves>>(kind: K, chosen?: Partial<Moves[K]>) =>
      fitting(kind, chosen)[0]?.[0],

    field: <K extends KindOf<Moves>>(kind: K, name: FieldOf<Moves[K]>) =>
      fitting(kind, {})[0]?.[1].fields[name],

    /** What a field may be, given what has been chosen so far. */
    options<K extends KindOf<Moves>, F extends FieldOf<Moves[K]>>(
      kind: K,
      field: F,
      chosen?: Partial<Moves[K]>,
    ) {
      const all = fitting(kind, chosen).flatMap(([, prompt]) => optionsOf(prompt, field));
      return [...new Set(all)] as ValueOf<Moves[K], F>[];
    },

    /** Resolves to whether the move was taken. */
    async act<K extends KindOf<Moves>>(kind: K, ...[choice]: Given<Moves[K]>): Promise<boolean> {
      const prompt = fitting(kind, choice)[0]?.[0];
      return prompt !== undefined && answer(prompt, (choice ?? {}) as RawChoice);
    },
  };
}
