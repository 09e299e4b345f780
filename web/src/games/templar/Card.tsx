import "./card.css";
import knight from "game-icon:barbute";
import traitor from "game-icon:cloak-dagger";
import benedictine from "game-icon:cowled";
import king from "game-icon:crown";
import fleurDeLis from "game-icon:fleur-de-lys";
import grail from "game-icon:holy-grail";
import archivist from "game-icon:scroll-quill";
import grandmaster from "game-icon:templar-shield";
import { Icon } from "../../ui/Icon";
import type { Back, Role } from "./game";
import { roleName } from "./text";

export const ROLE_ICON = { king, benedictine, archivist, grandmaster, knight, traitor };
const BACK_ICON = { king, monk: fleurDeLis, templar: grail };

/** A card, which turns over when it is given a `face`. With no `back`, its rim is the same for all. */
export function Card({ back, face }: { back?: Back; face?: Role }) {
  return (
    <span class={`card ${back ?? ""} ${face ? "turned" : ""}`} aria-hidden="true">
      <span class="card-back">{back && <Icon path={BACK_ICON[back]} />}</span>
      <span class="card-face">
        {face && <Icon path={ROLE_ICON[face]} />}
        {face && <span>{roleName[face]}</span>}
      </span>
    </span>
  );
}
