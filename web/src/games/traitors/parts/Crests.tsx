import type { Seat } from "../../../net/ids";
import { Crest } from "../../../ui/Crest";
import { useTraitors } from "../game";
import { text } from "../text";

export function Crests({ seats }: { seats: Seat[] }) {
  const { player, name } = useTraitors();
  return (
    <span class="crests" role="img" aria-label={seats.map(name).join(", ") || text.nobody}>
      {seats.map((seat) => (
        <Crest key={seat} of={player(seat)} />
      ))}
    </span>
  );
}
