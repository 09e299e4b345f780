import moon from "game-icon:moon";
import { ReadyDock } from "../../table/ReadyDock";
import { useCue, useNarration } from "../../table/sound/narrator";
import { text as common } from "../../table/text";
import { Icon } from "../../ui/Icon";
import { useHand } from "./game";
import { OwnCard } from "./OwnCard";
import { Table } from "./Table";
import { text } from "./text";

export function Night() {
  const { public: table, hand, own, name } = useHand();
  useCue("deal");
  useNarration(text.night.narration(name(hand.king)), false);
  return (
    <>
      <p class="latest-line night">
        <Icon path={moon} />
        {text.night.headline(table.hands.length, name(hand.king))}
      </p>
      <div class="stage night">
        <Table />
      </div>
      <ReadyDock {...(own === null ? text.night.flat : common.dealt)} beside={<OwnCard />} />
    </>
  );
}
