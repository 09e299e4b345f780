import { useTraitors } from "../game";
import { Card, faceOf } from "../parts/Card";
import { Guest } from "../parts/Company";
import { PaymentLine } from "../parts/lines";
import type { Recap } from "../state.gen";
import { text as game } from "../text";
import { Chart } from "./Chart";
import { text } from "./text";

export function Opening({ recap }: { recap: Recap }) {
  const { name } = useTraitors();
  const traitor = recap.traitor ?? 0;
  const count = (test: (round: Recap["rounds"][0]) => unknown) => recap.rounds.filter(test).length;
  return (
    <>
      <div class="unmasked">
        <Card face={faceOf("traitor")} />
        <h2>{game.reveal.traitor(name(traitor))}</h2>
      </div>
      <section class="leaf parchment panel stack tight">
        <p>
          {text.career(
            name(traitor),
            count((r) => r.assignment_done),
            count((r) => r.murder),
          )}
        </p>
        <h3>{text.chests}</h3>
        <Chart recap={recap} />
      </section>
    </>
  );
}

export function Ending({ recap }: { recap: Recap }) {
  const { name } = useTraitors();
  const { podium, end_game, winners, payout, promises, payments } = recap;
  return (
    <>
      <section class="moment leaf">
        <div class="cards">
          {end_game.map((word, place) => {
            const seat = podium[place] ?? 0;
            const promised = promises.filter((each) => each.seat === seat).at(-1)?.word;
            return (
              <div key={seat}>
                <Card face={faceOf(word)} />
                <Guest seat={seat} />
                {promised && (
                  <span class={promised === word ? "verdict-mark true" : "verdict-mark"}>
                    {promised === word ? text.keptPromise : text.brokePromise}
                  </span>
                )}
              </div>
            );
          })}
        </div>
        <h2>{game.end.wins(winners.map(name), payout[winners[0] ?? 0] ?? 0)}</h2>
      </section>
      <section class="leaf parchment panel payments">
        <h3>{payments.length ? text.rewards : game.reveal.noPayments}</h3>
        {payments.map((payment) => (
          <PaymentLine key={payment} payment={payment} />
        ))}
      </section>
    </>
  );
}
