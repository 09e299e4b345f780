import "./table.css";
import { useState } from "preact/hooks";
import { useHand } from "./game";
import { Place } from "./Place";
import { TalkSheet } from "./TalkSheet";

export interface Picking {
  seats: number[];
  chosen: number[];
  onPick?: (seat: number) => void;
}

interface Props {
  picking?: Picking;
  /** How far a verdict has been shown: whose cards are face up, and whether points are paid. */
  turned?: (seat: number) => boolean;
  scored?: boolean;
}

/** A long table with the King at its head, and the other seats clockwise from him. */
export function Table({ picking, turned, scored = true }: Props) {
  const { hand } = useHand();
  const [spokenOf, speakOf] = useState<number | null>(null);
  const players = hand.backs.length;
  const rows = Math.floor((players - 1) / 2);

  const placed = (step: number) => {
    if (step === 0) return { side: "end", row: 1 };
    if (step <= rows) return { side: "right", row: step + 1 };
    if (step < players - rows) return { side: "end", row: rows + 2 };
    return { side: "left", row: players - step + 1 };
  };

  return (
    <>
      <ol class={picking ? "table picking" : "table"}>
        {hand.backs.map((_, step) => {
          const seat = (hand.king + step) % players;
          const { side, row } = placed(step);
          return (
            <li key={seat} class={side} style={{ gridRow: row, "--step": step }}>
              <Place
                seat={seat}
                turned={turned?.(seat) ?? false}
                scored={scored}
                chosen={picking?.chosen.includes(seat) ?? false}
                disabled={picking !== undefined && !picking.seats.includes(seat)}
                onTap={() => (picking?.onPick ?? speakOf)(seat)}
              />
            </li>
          );
        })}
      </ol>
      {spokenOf !== null && <TalkSheet about={spokenOf} onClose={() => speakOf(null)} />}
    </>
  );
}
