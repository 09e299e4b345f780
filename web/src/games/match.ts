/** A game's screens learn what is legal from prompts alone: the client holds no rules. */

import { useContext } from "preact/hooks";
import { familiar, isolated } from "../names";
import type { MatchView, MemberView, Prompt } from "../net/protocol.gen";
import { RoomContext, useRoom } from "../room/context";

type Value = number | string | boolean | null;
export type Choice = Record<string, Value | number[]>;

const optionsOf = (prompt: Prompt, name: string): Value[] => {
  const field = prompt.fields[name];
  return field && "options" in field ? field.options : [];
};

/** Only a listed value can tell one prompt from another of its kind. The server checks the rest. */
const allows = (prompt: Prompt, choice: Choice) =>
  Object.entries(choice).every(([name, value]) =>
    prompt.fields[name]?.type === "one_of"
      ? optionsOf(prompt, name).includes(value as Value)
      : name in prompt.fields,
  );

/** For the rules, which can also be read in a lobby or on the front page. */
export const usePublic = <Public>() =>
  useContext(RoomContext)?.table.match?.public as Public | undefined;

export function useMatch<Public, Private>() {
  const { table, you, send } = useRoom();
  const match = table.match as MatchView;
  const fitting = (kind: string, choice: Choice = {}) =>
    Object.entries(you?.prompts ?? {}).filter(([, p]) => p.kind === kind && allows(p, choice));
  const player = (seat: number) => {
    const member = table.seats[seat] as MemberView;
    return { ...member, name: familiar(member.name, table.seats) };
  };

  return {
    public: match.public as Public,
    private: (you?.private ?? null) as Private | null,
    seat: you?.seat ?? null,
    seats: table.seats.map((_, seat) => seat),
    player,
    name: (seat: number) => isolated(player(seat).name),

    /** The id of an open prompt of this kind that allows what has been chosen so far. */
    offered: (kind: string, chosen?: Choice) => fitting(kind, chosen)[0]?.[0],

    field: (kind: string, name: string) => fitting(kind)[0]?.[1].fields[name],

    /** What a field may be, given what has been chosen so far. */
    options<T extends Value>(kind: string, field: string, chosen?: Choice): T[] {
      const all = fitting(kind, chosen).flatMap(([, p]) => optionsOf(p, field));
      return [...new Set(all)] as T[];
    },

    async act(kind: string, choice: Choice = {}): Promise<boolean> {
      const prompt = fitting(kind, choice)[0]?.[0];
      return prompt !== undefined && send({ type: "act", match: match.number, prompt, choice });
    },
  };
}
