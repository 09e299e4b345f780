import type { Seat } from "../../../net/ids";
import { list } from "../../../ui/text";
import { traitorsOf, useTraitors } from "../game";
import { Card, faceOf } from "../parts/Card";
import { LastWord } from "../parts/LastWord";
import { PaymentLine, PledgeLine } from "../parts/lines";
import type { Recap } from "../state.gen";
import { text as game } from "../text";
import { Chart } from "./Chart";
import { text } from "./text";

export function Opening({ recap }: { recap: Recap }) {
  const { name } = useTraitors();
  const traitors = traitorsOf(recap).map(name);
  const count = (test: (round: Recap["rounds"][0]) => unknown) => recap.rounds.filter(test).length;
  return (
    <>
      <div class="unmasked">
        <Card face={faceOf("traitor")} />
        <h2>{game.reveal.traitor(traitors)}</h2>
      </div>
      <section class="recap-panel parchment panel stack tight">
        <p>
          {text.career(
            list(traitors),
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
  const { name, during } = useTraitors();
  const { podium, end_game, winners, payout, promises, payments, wrote } = recap;
  // A stand-in neither keeps nor breaks a person's promise, nor they its.
  const lastPromise = (seat: Seat) => {
    const author = (lineup?: number) => during(lineup).bylineOf(seat);
    const writer = author(wrote?.find((each) => each.seat === seat)?.lineup);
    return promises.filter((each) => each.seat === seat && author(each.lineup) === writer).at(-1);
  };
  return (
    <>
      <section class="moment recap-panel">
        <div class="cards">
          {end_game.map((word, place) => {
            const seat = podium[place] ?? 0;
            const promised = lastPromise(seat)?.word;
            return (
              <LastWord key={seat} seat={seat} word={word} wrote={wrote}>
                {promised && (
                  <span class={promised === word ? "verdict-mark true" : "verdict-mark"}>
                    {promised === word ? text.keptPromise : text.brokePromise}
                  </span>
                )}
              </LastWord>
            );
          })}
        </div>
        <h2>{game.end.wins(winners.map(name), payout[winners[0] ?? 0] ?? 0)}</h2>
      </section>
      {promises.length > 0 && (
        <section class="recap-panel parchment panel">
          <h3>{text.promises}</h3>
          {promises.map((pledge) => (
            <PledgeLine key={pledge} pledge={pledge} />
          ))}
        </section>
      )}
      <section class="recap-panel parchment panel payments">
        <h3>{payments.length ? text.rewards : game.reveal.noPayments}</h3>
        {payments.map((payment) => (
          <PaymentLine key={payment} payment={payment} />
        ))}
      </section>
    </>
  );
}
