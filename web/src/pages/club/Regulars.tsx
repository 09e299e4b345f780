import type { RegularView } from "../../net/protocol.gen";
import { Crest } from "../../ui/Crest";

interface Props {
  regulars: RegularView[];
  picked?: number[];
  onPick: (regular: number) => void;
}

/** Regulars to tap. */
export function Regulars({ regulars, picked, onPick }: Props) {
  return (
    <div class="tiles">
      {regulars.map((regular) => (
        <button
          key={regular.id}
          type="button"
          class="tile"
          aria-pressed={picked?.includes(regular.id)}
          onClick={() => onPick(regular.id)}
        >
          <Crest of={regular} />
          <span>
            <bdi>{regular.name}</bdi>
          </span>
        </button>
      ))}
    </div>
  );
}

export const toggled = (picked: number[], id: number) =>
  picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id];
