import type { ComponentChildren } from "preact";
import type { Seat } from "../../../net/ids";
import { useTraitors } from "../game";
import type { Vote } from "../state.gen";
import { Gold } from "./Gold";
import { PlayerBadge } from "./PlayerRow";

interface Props {
  /** The seats that may be tapped. */
  open?: (Seat | null)[];
  onPick?: (seat: Seat) => void;
  marked?: (Seat | null)[];
  label?: (seat: Seat) => string | false;
  votes?: Vote[];
  /** What lies in the middle. */
  children?: ComponentChildren;
}

/** The players in a ring, with this one nearest the thumb. */
export function RoundTable({ open = [], onPick, marked = [], label, votes = [], children }: Props) {
  const { public: table, own: mine, seats } = useTraitors();
  const at = (seat: Seat, radius: number) => {
    const angle = (2 * Math.PI * (seat - (mine ?? 0))) / seats.length;
    return { x: 50 - radius * Math.sin(angle), y: 50 + radius * Math.cos(angle) };
  };
  return (
    <div class="round-table">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <marker
          id="point"
          viewBox="0 0 4 4"
          refX="2"
          refY="2"
          orient="auto"
          markerWidth="4"
          markerHeight="4"
        >
          <path d="M0 0 4 2 0 4Z" />
        </marker>
        {votes.map(({ seat, target }) => {
          // Set a little to one side, so that two who vote for each other both show.
          const [from, to] = [at(seat + 0.08, 25), at(target - 0.08, 23)];
          return (
            <path
              key={seat}
              class="arrow"
              pathLength={1}
              d={`M${from.x} ${from.y}Q50 50 ${to.x} ${to.y}`}
            />
          );
        })}
      </svg>
      <div class="table-middle">{children}</div>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          class={marked.includes(seat) ? "chair marked" : "chair"}
          style={{ left: `${at(seat, 38).x}%`, top: `${at(seat, 38).y}%` }}
          data-pick
          disabled={!open.includes(seat)}
          onClick={() => onPick?.(seat)}
        >
          <PlayerBadge seat={seat} />
          <Gold amount={table.chests[seat] ?? 0} />
          {label?.(seat) && <span class="chair-label">{label(seat)}</span>}
        </button>
      ))}
    </div>
  );
}
