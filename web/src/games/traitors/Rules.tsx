import "./styles/board.css";
import shield from "game-icon:checked-shield";
import skull from "game-icon:death-skull";
import gavel from "game-icon:gavel";
import chest from "game-icon:open-treasure-chest";
import dagger from "game-icon:plain-dagger";
import map from "game-icon:treasure-map";
import coins from "game-icon:two-coins";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { RoomContext } from "../../table/context";
import { usePublic } from "../../table/match";
import { RulePicture } from "../../table/RulePicture";
import { CHALLENGES } from "./challenges";
import { howAt } from "./challenges/challenge";
import { Card, faceOf } from "./parts/Card";
import { rules } from "./rules.text";
import type { Public } from "./state.gen";

const [faithful, traitor] = [
  <Card key="f" face={faceOf("faithful")} />,
  <Card key="t" face={faceOf("traitor")} />,
];
const { captions } = rules;

const PICTURES: Record<keyof typeof rules.parts, [ComponentChildren, string][]> = {
  Mission: [
    [map, captions.mission],
    [coins, captions.pot],
  ],
  Banishment: [[gavel, captions.fine]],
  Armoury: [
    [shield, captions.shield],
    [dagger, captions.dagger],
    [coins, captions.gold],
  ],
  Murder: [[skull, captions.murder]],
  "The reveal": [
    [traitor, captions.unmasked],
    [chest, captions.rewards],
  ],
  "End Game": [
    [[faithful, <Card key="other" face={faceOf("faithful")} />], captions.split],
    [[traitor, faithful], captions.steal],
    [[traitor, <Card key="other" face={faceOf("traitor")} />], captions.third],
  ],
};

export function Rules() {
  const table = usePublic<Public>();
  const isWide = useContext(RoomContext)?.table.rules.table === "wide";
  const round = table?.rounds.at(-1);
  const playing = table?.phase === "mission" || table?.phase === "armoury";
  const challenge = playing && CHALLENGES[(round?.armoury ?? round?.mission)?.id ?? ""];
  return (
    <>
      {challenge && (
        <section class="stack tight">
          <h3>{rules.now}</h3>
          <p>{howAt(challenge, table?.chests.length ?? 0)}</p>
        </section>
      )}
      <RulePicture
        figures={[
          [faithful, captions.faithful],
          [traitor, captions.traitor],
          [chest, captions.chest],
        ]}
      />
      <p>{rules.gist}</p>
      {Object.entries(rules.parts).map(([title, lines]) => (
        <section key={title} class="stack tight">
          <h3>{title}</h3>
          <RulePicture figures={PICTURES[title as keyof typeof PICTURES]} />
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      ))}
      {isWide && (
        <section class="stack tight">
          <h3>{rules.wideTitle}</h3>
          {rules.wide.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
      <p class="hint">{rules.ours}</p>
    </>
  );
}
