import "./board.css";
import talk from "game-icon:conversation";
import gavel from "game-icon:gavel";
import eye from "game-icon:magnifying-glass";
import moon from "game-icon:moon";
import { usePublic } from "../../table/match";
import { RulePicture } from "../../table/RulePicture";
import { Card } from "./Card";
import type { Back, Role } from "./game";
import { rules } from "./rules.text";
import type { Public } from "./state.gen";
import { roleName } from "./text";

const CAST: Record<keyof typeof rules.sides, [Role, Back][]> = {
  king: [
    ["king", "king"],
    ["benedictine", "monk"],
    ["traitor", "templar"],
  ],
  templars: [
    ["archivist", "monk"],
    ["grandmaster", "templar"],
    ["knight", "templar"],
  ],
};

export function Cast() {
  const deck = usePublic<Public>()?.deck ?? [];
  const copies = (role: Role) => deck.filter((card) => card === role).length;
  return (["king", "templars"] as const).map((side) => (
    <section key={side} class="stack tight">
      <h3>{rules.sides[side]}</h3>
      {CAST[side].map(([role, back]) => (
        <p key={role} class="cast">
          <Card back={back} />
          <Card back={back} face={role} />
          <span>
            <b>
              {roleName[role]}
              {copies(role) > 1 && rules.copies(copies(role))}
            </b>
            {rules.roles[role]}
          </span>
        </p>
      ))}
    </section>
  ));
}

export function Rules() {
  return (
    <>
      <RulePicture
        figures={[
          [<Card key="king" back="king" face="king" />, rules.captions.king],
          [
            [<Card key="back" back="monk" />, <Card key="face" back="monk" face="archivist" />],
            rules.captions.archivist,
          ],
          [
            [
              <Card key="back" back="templar" />,
              <Card key="face" back="templar" face="grandmaster" />,
            ],
            rules.captions.grandmaster,
          ],
        ]}
      />
      <p>{rules.gist}</p>
      <Cast />
      <h3>{rules.handTitle}</h3>
      <RulePicture
        figures={[moon, talk, eye, gavel].map((icon, step) => [
          icon,
          rules.captions.hand[step] ?? "",
        ])}
      />
      <ol class="numbered stack tight">
        {rules.hand.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <h3>{rules.talkTitle}</h3>
      {rules.talk.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <p class="hint">{rules.ours}</p>
    </>
  );
}
