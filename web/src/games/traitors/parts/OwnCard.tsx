import mask from "game-icon:duality-mask";
import { Icon } from "../../../ui/Icon";
import { HeldCard } from "../../HeldCard";
import { assignmentText } from "../challenges";
import { useTraitors } from "../game";
import type { Private } from "../state.gen";
import { text } from "../text";
import { Card } from "./Card";

/** What this round asks of the player. */
export function Standing() {
  return (
    <p class="known">
      <small>{text.secret.thisRound}</small>
      <b>{useStanding()}</b>
    </p>
  );
}

function useStanding() {
  const { public: table, private: mine, seat, round } = useTraitors();
  const { role, assignment, done } = mine as Private;
  const advice = text.secret.noAssignment;
  if (role === "faithful") return advice[((seat ?? 0) + 3 * table.rounds.length) % advice.length];
  if (done !== null) return done ? text.secret.done : text.secret.failed;
  return assignment ? assignmentText(round.mission, assignment) : text.secret.notYet;
}

/** The same card, picture and lines for both roles: only the words differ. */
export function OwnCard() {
  const { public: table, private: mine, name } = useTraitors();
  if (!mine?.role) return null;
  const tapped = table.phase === "murder" && (mine.choice as { target: number | null } | null);
  const secret = (
    <>
      <span class="seal">
        <Icon path={mask} />
      </span>
      <h2>{text.secret.youAre[mine.role]}</h2>
      <p>{text.secret.goal[mine.role]}</p>
      <Standing />
      <p>
        {tapped
          ? text.murder.tapped(tapped.target === null ? null : name(tapped.target))
          : text.secret.cards(mine.cards)}
      </p>
    </>
  );
  return (
    <HeldCard secret={secret}>
      <Card />
    </HeldCard>
  );
}
