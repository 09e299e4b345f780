import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

/** A strip of captioned pictures in a game's rules. A picture is some cards, or an icon's path. */
export function RulePicture({ figures }: { figures: [ComponentChildren, string][] }) {
  return (
    <div class="rule-picture">
      {figures.map(([picture, caption]) => (
        <figure key={caption}>
          <span>{typeof picture === "string" ? <Icon path={picture} /> : picture}</span>
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
