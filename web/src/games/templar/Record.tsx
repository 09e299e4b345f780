import { Crest } from "../../ui/Crest";
import { useFollowEnd } from "../../ui/followEnd";
import { useHand, useTemplar } from "./game";
import { useReveal } from "./reveal";
import type { Hand, Verdict } from "./state.gen";
import { text } from "./text";
import type { Line } from "./transcript";
import { useTranscript } from "./useTranscript";

export function Record() {
  const { hands } = useTemplar().public;
  const lines = useTranscript();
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
          {lines[index]?.map((line, place) => (
            <RecordLine key={place} line={line} />
          ))}
          {hand.verdict && (outcome || index < hands.length - 1) && (
            <VerdictLine verdict={hand.verdict} hand={hand} />
          )}
        </section>
      ))}
    </div>
  );
}

export function RecordLine({ line: { event, speaker, words } }: { line: Line }) {
  return (
    <p class={event.type === "report" || event.type === "testimony" ? "line weighty" : "line"}>
      <Crest of={speaker} />
      {words}
    </p>
  );
}

export function VerdictLine({ verdict, hand }: { verdict: Verdict; hand: Hand }) {
  const { player, name } = useHand(hand);
  const { monk, templar, roles, winner } = verdict;
  const [king, truth] = [player(hand.king), text.verdict.truth(roles, name)];
  return (
    <p class="line weighty">
      <Crest of={king} />
      {text.verdict.line(name(monk), name(templar), king.stand_in)} {winner === "templars" && truth}{" "}
      {text.verdict.winner[winner]}.
    </p>
  );
}
