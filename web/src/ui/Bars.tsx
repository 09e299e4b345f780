import "./bars.css";
import { Crest, fieldOf } from "./Crest";

interface Row {
  player: { id: number; crest: number; name: string };
  part: number;
  figure: string;
}

/** Players in the order given, each with a bar as long as their `part` of the `whole`. */
export function Bars({ rows, whole }: { rows: Row[]; whole: number }) {
  return (
    <ol class="bars">
      {rows.map(({ player, part, figure }) => (
        <li key={player.id}>
          <Crest of={player} />
          <bdi>{player.name}</bdi>
          <Meter share={part / (whole || 1)} colour={fieldOf(player)} />
          <b>{figure}</b>
        </li>
      ))}
    </ol>
  );
}

/** It is only a picture, so its figure must stand beside it. */
export function Meter({ share, colour }: { share: number; colour?: string }) {
  return (
    <span class="meter">
      <i style={{ width: `${100 * share}%`, background: colour }} />
    </span>
  );
}
