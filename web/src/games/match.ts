/** A game's screens learn what is legal from prompts alone: the client holds no rules. */

import { useContext } from "preact/hooks";
import { familiar, isolated } from "../names";
import type { MatchView, MemberView, Prompt, SeatHolder } from "../net/protocol.gen";
import { RoomContext, useRoom } from "../room/context";
import { text } from "../text";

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

function companyOf(seats: MemberView[], holders: SeatHolder[]) {
  const player = (seat: number) => {
    const holder = { ...(seats[seat] as MemberView), ...(holders[seat] as SeatHolder) };
    return { ...holder, name: familiar(holder.name, holders) };
  };
  const name = (seat: number) => isolated(player(seat).name);
  /** Whom a seat's words and choices are put down to. */
  const bylineOf = (seat: number) =>
    player(seat).stand_in ? text.standInFor(name(seat)) : name(seat);
  return { player, name, bylineOf };
}

export type Company = ReturnType<typeof companyOf>;

/** For the rules, which can also be read in a lobby or on the front page. */
export const usePublic = <Public>() =>
  useContext(RoomContext)?.table.match?.public as Public | undefined;

export function useMatch<Public, Private>() {
  const { table, you, send } = useRoom();
  const match = table.match as MatchView;
  const fitting = (kind: string, choice: Choice = {}) =>
    Object.entries(you?.prompts ?? {}).filter(([, p]) => p.kind === kind && allows(p, choice));
  const shown = match.public as Public & { lineup?: number };
  const standIns = match.lineups[shown.lineup ?? -1] ?? [];
  const now = table.seats.map((member, seat) => ({
    ...member,
    stand_in: standIns[seat]?.stand_in ?? false,
  }));

  return {
    public: shown as Public,
    private: (you?.private ?? null) as Private | null,
    seat: you?.seat ?? null,
    seats: table.seats.map((_, seat) => seat),
    ...companyOf(table.seats, now),

    /** The players as they were when a line was said. A line from an older game has no lineup. */
    during: (lineup?: number, otherwise: SeatHolder[] = now) =>
      companyOf(table.seats, match.lineups[lineup ?? -1] ?? otherwise),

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
