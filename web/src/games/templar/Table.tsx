import "./table.css";
import { useState } from "preact/hooks";
import type { Seat } from "../../net/ids";
import { useHand } from "./game";
import { Place } from "./Place";
import { TalkSheet } from "./TalkSheet";

export interface Picking {
  seats: Seat[];
  chosen: Seat[];
  onPick?: (seat: Seat) => void;
}

interface Props {
  picking?: Picking;
  /** How far a verdict has been shown: whose cards are face up, and whether points are paid. */
  turned?: (seat: Seat) => boolean;
  scored?: boolean;
}

/** A long table with the King at its head, and the other seats clockwise from him. */
export function Table({ picking, turned, scored = true }: Props) {
  const { hand } = useHand();
  const [spokenOf, speakOf] = useState<number | null>(null);
  const players = hand.backs.length;
  const seats = hand.backs.map((_, step) => (hand.king + step) % players);
  const aSide = Math.floor((players - 1) / 2);
  const benches = {
    head: seats.slice(0, 1),
    right: seats.slice(1, aSide + 1),
    foot: seats.slice(aSide + 1, -aSide),
    left: seats.slice(-aSide),
  };

  return (
    <>
      <div class={`table${picking ? " picking" : ""}${players > 10 ? " long" : ""}`}>
        {Object.entries(benches).map(([side, bench]) => (
          <div key={side} class={`bench ${side}`}>
            {bench.map((seat) => (
              <Place
                key={seat}
                seat={seat}
                turned={turned?.(seat) ?? false}
                scored={scored}
                chosen={picking?.chosen.includes(seat) ?? false}
                picking={picking !== undefined}
                disabled={picking !== undefined && !picking.seats.includes(seat)}
                onTap={() => (picking?.onPick ?? speakOf)(seat)}
              />
            ))}
          </div>
        ))}
      </div>
      {spokenOf !== null && <TalkSheet about={spokenOf} onClose={() => speakOf(null)} />}
    </>
  );
}
