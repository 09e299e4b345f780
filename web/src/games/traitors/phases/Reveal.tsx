import { useCue, useNarration } from "../../../table/sound/narrator";
import { useFollowEnd } from "../../../ui/followEnd";
import { useOneByOne } from "../../../ui/timing";
import { sum, traitorsOf, useTraitors } from "../game";
import { Card, faceOf } from "../parts/Card";
import { Ready } from "../parts/docks";
import { PaymentLine } from "../parts/lines";
import { PlayerBadge, PlayerRow } from "../parts/PlayerRow";
import { text } from "../text";
import { useText } from "../wide.text";

const LONGEST_PAYING_MS = 15_000;

export function Showing() {
  const text = useText();
  const { ending, twoTraitors } = useTraitors();
  const { showings } = ending;
  const shown = useOneByOne(showings.length, 2000);
  const found = showings.filter(({ role }) => role === "traitor").length;
  const caught = found === (twoTraitors ? 2 : 1);
  const verdict = caught ? text.reveal.caught : found ? text.reveal.oneCaught : text.reveal.escaped;
  const outcome = shown === showings.length && verdict;
  useCue("turn", shown);
  useCue(caught ? "fanfare" : "toll", outcome);
  useNarration(outcome || text.reveal.title);
  return (
    <>
      <div class="stage">
        <section class="moment">
          <h2>{showings.length ? text.reveal.title : text.reveal.nobody}</h2>
          <div class={showings.length > 2 ? "cards many" : "cards"}>
            {showings.map(({ seat, role }, index) => (
              <div key={seat}>
                <Card face={index < shown && faceOf(role)} />
                <PlayerBadge seat={seat} />
              </div>
            ))}
          </div>
          <div aria-live="polite">{outcome && <h3>{outcome}</h3>}</div>
        </section>
      </div>
      <Ready
        say={outcome && !caught ? text.reveal.next : text.murder.morning}
        label={text.carryOn}
      />
    </>
  );
}

/** The unmasking, and then the rewards line by line while the chests fill. */
export function Payments() {
  const { public: table, ending, name } = useTraitors();
  const { payments } = ending;
  const unmasked = text.reveal.traitor(traitorsOf(ending).map(name));
  const beats = useOneByOne(
    payments.length + 2,
    Math.min(900, LONGEST_PAYING_MS / payments.length),
  );
  const paid = Math.max(0, beats - 2);
  const owed = (each: number) =>
    sum(payments.slice(paid).map((p) => (p.seat === each ? p.gold : 0)));
  useCue("report");
  useCue("coins", paid);
  useNarration(unmasked);
  const list = useFollowEnd<HTMLDivElement>(paid);
  return (
    <>
      <PlayerRow chests={table.chests.map((chest, each) => chest - owed(each))} />
      <div class="unmasked">
        <Card face={beats > 0 && faceOf("traitor")} />
        <h2>{unmasked}</h2>
      </div>
      <div ref={list} class="stage">
        <div class={`evidence parchment payments ${paid > 6 ? "many" : ""}`} role="log">
          <h3>{payments.length ? text.reveal.paying : text.reveal.noPayments}</h3>
          {payments.slice(0, paid).map((payment) => (
            <PaymentLine key={payment} payment={payment} />
          ))}
        </div>
      </div>
      <Ready say={text.reveal.richest} label={text.carryOn} />
    </>
  );
}
