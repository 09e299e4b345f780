/** How a move is put together by day: seat by seat, and then confirmed. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { text as common } from "../../text";
import { Button } from "../../ui/Button";
import type { Choice } from "../match";
import { useHand } from "./game";
import type { Picking } from "./Table";

export interface Turn {
  say: string;
  hint?: string;
  urgent?: boolean;
  picking?: Picking;
  buttons?: ComponentChildren;
}

/** A move in the making. It lapses when the prompt that it answers closes. */
export interface Draft {
  kind: string;
  choice: Choice;
  prompt: string | undefined;
}

export type Desk = ReturnType<typeof useDesk>;

export function useDesk() {
  const game = useHand();
  const [kept, keep] = useState<Draft | null>(null);
  const draft = kept && game.offered(kept.kind, kept.choice) === kept.prompt ? kept : null;
  const choose = (kind: string, choice: Choice = {}) =>
    keep({ kind, choice, prompt: game.offered(kind, choice) });
  const back = <Button onClick={() => keep(null)}>{common.back}</Button>;

  return {
    ...game,
    draft,
    choose,
    back,

    /** Asks for one more seat, by a tap at the table. */
    pick(kind: string, field: string, chosen: Choice = {}): Picking {
      return {
        seats: game.options<number>(kind, field, chosen),
        chosen: seatsIn(chosen),
        onPick: (seat) => choose(kind, { ...chosen, [field]: seat }),
      };
    },

    /** Asks once more, since no move can be undone. */
    confirm({ kind, choice }: Draft, say: string, yes: string, hint?: string): Turn {
      const go = () => game.act(kind, choice).then(() => keep(null));
      const buttons = (
        <>
          {back}
          <Button look="wax" onClick={go}>
            {yes}
          </Button>
        </>
      );
      return { say, hint, urgent: true, picking: { seats: [], chosen: seatsIn(choice) }, buttons };
    },
  };
}

const seatsIn = (choice: Choice) =>
  Object.values(choice).filter((each) => typeof each === "number");
