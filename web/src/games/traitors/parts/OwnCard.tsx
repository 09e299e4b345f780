import mask from "game-icon:duality-mask";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { HeldCard } from "../../../table/HeldCard";
import { Icon } from "../../../ui/Icon";
import { useTraitors } from "../game";
import type { Assignment, PickVictim, Private, Trial } from "../state.gen";
import { text } from "../text";
import { useText } from "../wide.text";
import { Card } from "./Card";

/** The board supplies it. The challenges show this card, so it cannot import them. */
export const AssignmentWording = createContext<(mission: Trial, task: Assignment) => string>(
  () => "",
);

/** What this round asks of the player. */
export function RoundTask() {
  const { private: mine, twoTraitors, name } = useTraitors();
  return (
    <p class="known">
      <small>{text.secret.thisRound}</small>
      <b>{useRoundTask()}</b>
      {twoTraitors && (
        <span>
          {mine?.partner === undefined
            ? text.secret.noPartner
            : text.secret.partner(name(mine.partner), mine.decides)}
        </span>
      )}
    </p>
  );
}

function useRoundTask() {
  const text = useText();
  const { public: table, private: mine, seat, round } = useTraitors();
  const { role, assignment, done } = mine as Private;
  const assignmentText = useContext(AssignmentWording);
  const advice = text.secret.noAssignment;
  if (role === "faithful") return advice[((seat ?? 0) + 3 * table.rounds.length) % advice.length];
  if (done !== null) return done ? text.secret.done : text.secret.failed;
  return assignment ? assignmentText(round.mission, assignment) : text.secret.notYet;
}

/** The same card, picture and lines for both roles: only the words differ. */
export function OwnCard() {
  const text = useText();
  const { public: table, private: mine, name } = useTraitors();
  if (!mine?.role) return null;
  const tapped = table.phase === "murder" && (mine.choice as PickVictim | null);
  const secret = (
    <>
      <span class="seal">
        <Icon path={mask} />
      </span>
      <h2>{text.secret.youAre[mine.role]}</h2>
      <p>{text.secret.goal[mine.role]}</p>
      <RoundTask />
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
