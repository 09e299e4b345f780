import mask from "game-icon:duality-mask";
import { HoldToSee } from "../../../ui/HoldToSee";
import { Icon } from "../../../ui/Icon";
import { assignmentText } from "../challenges";
import { useTraitors } from "../game";
import type { Private, Round } from "../state.gen";
import { text } from "../text";
import { Card } from "./Card";

export function standing({ role, assignment, done }: Private, round: Round): string {
  if (role === "faithful") return text.secret.noAssignment;
  if (done !== null) return done ? text.secret.done : text.secret.failed;
  return assignment ? assignmentText(round.mission, assignment) : text.secret.notYet;
}

/** The same card, picture and lines for both roles: only the words differ. */
export function OwnCard() {
  const { private: mine, round } = useTraitors();
  if (!mine?.role) return null;
  const secret = (
    <>
      <span class="seal">
        <Icon path={mask} />
      </span>
      <h2>{text.secret.youAre[mine.role]}</h2>
      <p>{text.secret.goal[mine.role]}</p>
      <p class="known">
        <small>{text.secret.thisRound}</small>
        <b>{standing(mine, round)}</b>
      </p>
      <p>{text.secret.cards(mine.cards)}</p>
    </>
  );
  return (
    <HoldToSee label={text.secret.label} class="own-card" secret={secret}>
      <Card />
      <span class="own-card-label">{text.secret.hold}</span>
    </HoldToSee>
  );
}
