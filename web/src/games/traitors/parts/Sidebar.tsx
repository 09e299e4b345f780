import { Standings } from "../../../ui/Standings";
import { CHALLENGES, titleOf } from "../challenges";
import { howAt } from "../challenges/challenge";
import { useTraitors } from "../game";
import { nightOutcome, text } from "../text";
import { Gold } from "./Gold";

/** Beside the shared screen's stage: the chests, and the rules of whatever is in play. */
export function Sidebar() {
  const { public: table, trial, seats, large, player, name } = useTraitors();
  const { phase, rounds } = table;
  const challenge = (phase === "mission" || phase === "armoury") && CHALLENGES[trial.id];
  // A large table's chests leave no room for more.
  const how = challenge && !large && howAt(challenge, seats.length);
  // These steps count out the chests on the stage, and must not be given away beside it.
  const chests = ["morning", "reward", "payments"].includes(phase) ? null : table.chests;
  const nights = rounds.filter(
    (round, index) => round.chests.length && (index < rounds.length - 1 || phase !== "morning"),
  );
  return (
    <div class={large ? "lines stack tight large" : "lines stack tight"}>
      <Standings
        rows={seats.map((seat) => ({
          player: player(seat),
          figure: chests && <Gold amount={chests[seat] ?? 0} />,
        }))}
      />
      {how ? (
        <section>
          <h2>{titleOf(trial)}</h2>
          <p>{how}</p>
        </section>
      ) : (
        !large &&
        nights.map(({ murder }, index) => (
          <p key={index}>
            <b>{text.murder.night(index + 1)}</b> {nightOutcome(murder, name)}.
          </p>
        ))
      )}
    </div>
  );
}
