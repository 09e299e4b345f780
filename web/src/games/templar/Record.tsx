import { Crest } from "../../ui/Crest";
import { useFollowEnd } from "../../ui/timing";
import { type Event, speakerOf, useHand, useTemplar } from "./game";
import { useReveal } from "./reveal";
import type { Hand, Verdict } from "./state.gen";
import { useTelling } from "./telling";
import { text } from "./text";

export function Record() {
  const { hands } = useTemplar().public;
  // Beside the table, the record must not give away a verdict before the cards have turned.
  const { outcome } = useReveal();
  const length = hands.reduce((sum, hand) => sum + hand.record.length + 1, Number(outcome));
  const list = useFollowEnd<HTMLDivElement>(length);
  return (
    <div ref={list} class="lines record">
      {!hands.length && <p class="hint">{text.record.empty}</p>}
      {hands.map((hand, index) => (
        <section key={index}>
          <h3>{text.hand(index + 1)}</h3>
          {!hand.record.length && !hand.verdict && <p class="hint">{text.record.empty}</p>}
          {hand.record.map((event) => (
            <EventLine key={event} event={event} hand={hand} />
          ))}
          {hand.verdict && (outcome || index < hands.length - 1) && (
            <VerdictLine verdict={hand.verdict} hand={hand} />
          )}
        </section>
      ))}
    </div>
  );
}

export function EventLine({ event, hand }: { event: Event; hand: Hand }) {
  const { player, name } = useHand(hand);
  const tell = useTelling(hand);
  if (event.type === "testimony") {
    const before = hand.record.slice(0, Math.max(hand.record.indexOf(event), 0));
    const repeated = event.witnesses.every(({ seat, named }) =>
      before.some(
        (said) =>
          said.type === "claim" &&
          said.role === "grandmaster" &&
          said.seat === seat &&
          said.about === named,
      ),
    );
    if (repeated) return <p class="line weighty">{text.testify.asSaid}</p>;
    return event.witnesses.map(({ seat, named }) => (
      <p key={seat} class="line weighty">
        <Crest of={player(seat)} />
        {text.testify.line(name(seat), named === null ? null : name(named))}
      </p>
    ));
  }
  return (
    <p class={event.type === "report" ? "line weighty" : "line"}>
      <Crest of={player(speakerOf(event, hand))} />
      {tell(event)}
    </p>
  );
}

export function VerdictLine({ verdict, hand }: { verdict: Verdict; hand: Hand }) {
  const { player, name } = useHand(hand);
  const { monk, templar, roles, winner } = verdict;
  const truth = text.verdict.truth(roles, name);
  return (
    <p class="line weighty">
      <Crest of={player(hand.king)} />
      {text.verdict.line(name(monk), name(templar))} {winner === "templars" && truth}{" "}
      {text.verdict.winner[winner]}.
    </p>
  );
}
