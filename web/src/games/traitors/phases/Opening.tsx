import castle from "game-icon:medieval-gate";
import { Prologue } from "../../../table/Prologue";
import { useCue, useNarration } from "../../../table/sound/narrator";
import { text as common } from "../../../table/text";
import { Icon } from "../../../ui/Icon";
import { useTraitors } from "../game";
import { Card } from "../parts/Card";
import { Ready } from "../parts/docks";
import { RoundTable } from "../parts/RoundTable";
import { useText } from "../wide.text";

export function Opening() {
  const { title, opening } = useTraitors().public;
  return (
    <Prologue title={title} lines={opening.split("\n")}>
      <Icon path={castle} class="scene-picture" />
    </Prologue>
  );
}

export function Roles() {
  const text = useText();
  useCue("deal");
  useNarration(`${text.roles.title}. ${text.roles.gist}`);
  return (
    <>
      <div class="stage centred">
        <h2>{text.roles.title}</h2>
        <RoundTable>
          <span class="dealt">
            <Card />
          </span>
        </RoundTable>
        <p class="caption">{text.roles.gist}</p>
      </div>
      <Ready {...common.dealt} />
    </>
  );
}
