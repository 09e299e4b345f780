import castle from "game-icon:medieval-gate";
import { useRoom } from "../../../room/context";
import { useCue, useNarration } from "../../../sound/narrator";
import { Icon } from "../../../ui/Icon";
import { useTraitors } from "../game";
import { Card } from "../parts/Card";
import { Ready } from "../parts/docks";
import { RoundTable } from "../parts/RoundTable";
import { text } from "../text";

export function Story({ words }: { words: string }) {
  return words.split("\n").map((line) => <p key={line}>{line}</p>);
}

export function Opening() {
  const { title, opening } = useTraitors().public;
  const { aloneWithBots } = useRoom();
  useNarration(`${title}. ${opening}`);
  return (
    <>
      <div class="stage">
        <article class="scene parchment panel stack">
          <Icon path={castle} class="scene-picture" />
          <h2>{title}</h2>
          <Story words={opening} />
        </article>
      </div>
      <Ready say={aloneWithBots ? text.opening.alone : text.opening.say} label={text.opening.go} />
    </>
  );
}

export function Roles() {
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
      <Ready say={text.roles.say} hint={text.roles.hint} label={text.roles.go} />
    </>
  );
}
