import moon from "game-icon:moon";
import { useCue, useNarration } from "../../sound/narrator";
import { text as common } from "../../text";
import { Icon } from "../../ui/Icon";
import { ReadyDock } from "../ReadyDock";
import { useHand } from "./game";
import { OwnCard } from "./OwnCard";
import { Table } from "./Table";
import { text } from "./text";

export function Night() {
  const { public: table, hand, name } = useHand();
  useCue("deal");
  useNarration(text.night.narration(name(hand.king)), false);
  return (
    <>
      <p class="herald night">
        <Icon path={moon} />
        {text.night.herald(table.hands.length, name(hand.king))}
      </p>
      <div class="stage night">
        <Table />
      </div>
      <ReadyDock {...common.dealt} beside={<OwnCard />} />
    </>
  );
}
