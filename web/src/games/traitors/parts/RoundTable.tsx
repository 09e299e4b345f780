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

/** A place so many parts of the way round, as a distance from the middle. */
function onARing(part: number, parts: number) {
  const angle = (2 * Math.PI * part) / parts;
  return { x: -Math.sin(angle), y: Math.cos(angle) };
}

/** A ring would crowd a large table, so it sits round the edge of a grid of 3 by 3 or 4 by 4. */
function onASquare(part: number, parts: number) {
  const side = parts > 8 ? 3 : 2;
  const cell = (Math.round((part * 4 * side) / parts) + 1) % (4 * side);
  let [x, y] = [1 - (2 * (cell % side)) / side, 1];
  for (let turns = Math.floor(cell / side); turns > 0; turns--) [x, y] = [-y, x];
  return { x, y };
}

/** The players round a table, with this one nearest the thumb. */
export function RoundTable({ open = [], onPick, marked = [], label, votes = [], children }: Props) {
  const { public: table, own: mine, seats, large } = useTraitors();
  const at = (seat: Seat, radius: number, aside = 0) => {
    const part = (seat - (mine ?? 0) + seats.length) % seats.length;
    const { x, y } = (large ? onASquare : onARing)(part, seats.length);
    return { x: 50 + radius * (x - aside * y), y: 50 + radius * (y + aside * x) };
  };
  return (
    <div class={large ? `round-table large${seats.length > 8 ? " crowded" : ""}` : "round-table"}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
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
          const [from, to] = [at(seat, 25, 0.09), at(target, 23, -0.09)];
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
