import { useRoom } from "../../room/context";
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

export function Rules() {
  const deck = (useRoom().table.match?.public as Public | undefined)?.deck ?? [];
  const copies = (role: Role) => deck.filter((card) => card === role).length;
  return (
    <>
      <p>{rules.gist}</p>
      {(["king", "templars"] as const).map((side) => (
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
      ))}
      <h3>{rules.handTitle}</h3>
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
