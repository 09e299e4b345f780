import { Standings } from "../../../ui/Standings";
import { useHand } from "../game";
import { EventLine, VerdictLine } from "../Record";
import type { Falsehood, HandRecap } from "../state.gen";
import { text } from "./text";

/** What was just said or done, and whether it was true. */
export function Moment({ truth, events }: { truth: HandRecap; events: number }) {
  const { hand, name } = useHand();
  const event = truth.record[events - 1];
  const untrue = truth.falsehoods.filter(({ at }) => at === events - 1);
  const correction = ({ seat, about, knew }: Falsehood) => (
    <p key={seat}>
      <span class={knew ? "verdict-mark" : "verdict-mark mistaken"}>
        {knew ? text.lie : text.mistake}
      </span>{" "}
      {text.really(
        name(seat),
        truth.roles[seat],
        seat === about ? null : name(about),
        truth.roles[about],
      )}
    </p>
  );
  return (
    <section key={events} class="leaf told parchment panel" aria-live="polite">
      {events === 0 && <p>{text.deal(truth.roles, name)}</p>}
      {event?.type === "testimony" && <p>{text.testimony(untrue.map(({ seat }) => name(seat)))}</p>}
      {event && event.type !== "testimony" && (
        <>
          <EventLine event={event} hand={hand} />
          {untrue.length ? (
            untrue.map(correction)
          ) : (
            <span class="verdict-mark true">{text.true}</span>
          )}
        </>
      )}
      {events > truth.record.length && hand.verdict && (
        <VerdictLine verdict={hand.verdict} hand={hand} />
      )}
    </section>
  );
}

/** Who told how many different lies in the match. */
export function Lies({ hands }: { hands: HandRecap[] }) {
  const { seats, player } = useHand();
  const lies = (seat: number) =>
    new Set(
      hands.flatMap(({ falsehoods }, hand) =>
        falsehoods.flatMap((each) =>
          each.seat === seat && each.knew ? `${hand} ${each.about} ${each.role}` : [],
        ),
      ),
    ).size;
  return (
    <section class="leaf parchment panel">
      <h3>{text.liars}</h3>
      <Standings
        rows={[...seats]
          .sort((one, other) => lies(other) - lies(one))
          .map((seat) => ({ player: player(seat), figure: <b>{text.lies(lies(seat))}</b> }))}
      />
    </section>
  );
}
