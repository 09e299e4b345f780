import type { ComponentChildren } from "preact";
import { Crest } from "./Crest";

interface Row {
  player: { id: number; crest: number; name: string };
  figure: ComponentChildren;
}

/** Players in the order given, each with a figure. */
export function Standings({ rows }: { rows: Row[] }) {
  return (
    <ol class="standings">
      {rows.map(({ player, figure }) => (
        <li key={player.id}>
          <Crest of={player} />
          <bdi>{player.name}</bdi>
          {figure}
        </li>
      ))}
    </ol>
  );
}
