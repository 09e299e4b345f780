import acorn from "game-icon:acorn";
import anchor from "game-icon:anchor";
import boar from "game-icon:boar";
import dolphin from "game-icon:dolphin";
import fox from "game-icon:fox-head";
import key from "game-icon:key";
import lion from "game-icon:lion";
import moon from "game-icon:moon";
import raven from "game-icon:raven";
import tower from "game-icon:white-tower";
import wolf from "game-icon:wolf-head";

// Eleven charges on ten fields: the first hundred and ten crests all differ.
const CHARGES = [lion, tower, raven, fox, key, moon, wolf, anchor, acorn, dolphin, boar];
const FIELDS = 10;
const SHIELD = "M4 5Q32-1 60 5V34C60 52 46 63 32 70 18 63 4 52 4 34Z";
const HALF = "M32 2Q46 2 60 5V34C60 52 46 63 32 70Z";

export const fieldOf = ({ crest }: { crest: number }) => `var(--field-${crest % FIELDS})`;

export function Crest({ of }: { of: { crest: number } }) {
  const field = of.crest % FIELDS;
  return (
    <svg class="crest" viewBox="0 0 64 72" aria-hidden="true">
      <path d={SHIELD} style={{ fill: fieldOf(of) }} />
      <path d={HALF} class={of.crest < FIELDS ? "crest-shade" : "crest-parted"} />
      <path
        d={CHARGES[of.crest % CHARGES.length]}
        transform="translate(12 11) scale(.078)"
        class={field % 3 === 1 ? "crest-dark" : "crest-light"}
      />
      <path d={SHIELD} class="crest-rim" />
    </svg>
  );
}
