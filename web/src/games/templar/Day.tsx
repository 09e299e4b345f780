import sun from "game-icon:sunrise";
import { Dock } from "../../room/Dock";
import { useCue, useNarration } from "../../sound/narrator";
import { Crest } from "../../ui/Crest";
import { Icon } from "../../ui/Icon";
import { useMoment } from "../../ui/timing";
import { WatcherDock } from "../WatcherDock";
import { Card } from "./Card";
import { speakerOf, useHand } from "./game";
import { OwnCard } from "./OwnCard";
import { Table } from "./Table";
import { useTelling } from "./telling";
import { claim, text, told } from "./text";
import { useTurn } from "./turn";

export function Day() {
  const { seat } = useHand();
  const { picking, buttons, ...words } = useTurn();
  return (
    <>
      <Herald />
      <div class="stage">
        <Table picking={picking} />
      </div>
      <Proclamation />
      {seat === null ? (
        <WatcherDock say={words.say} />
      ) : (
        <Dock {...words} beside={<OwnCard />}>
          {buttons}
        </Dock>
      )}
    </>
  );
}

/** The latest thing said or done. */
function Herald() {
  const { hand, player, name } = useHand();
  const tell = useTelling();
  const event = hand.record.at(-1);
  return (
    <p class="herald" aria-live="polite">
      {event ? <Crest of={player(speakerOf(event, hand))} /> : <Icon path={sun} />}
      <span key={hand.record.length}>{event ? tell(event) : text.day.dawn(name(hand.king))}</span>
    </p>
  );
}

/** A report is the hand's big moment, and takes the stage briefly before it settles on the table. */
function Proclamation() {
  const { hand, player, name } = useHand();
  const reports = hand.record.filter((event) => event.type === "report");
  const report = reports.at(-1);
  const fresh = useMoment(reports.length, 5000) && report;
  useCue("report", fresh && reports.length);
  useCue("turn", useMoment(hand.testimony, 1000) && hand.testimony === "shown");
  useNarration(fresh && told(fresh, name));
  if (!fresh) return null;
  return (
    <div key={reports.length} class="proclamation parchment" aria-hidden="true">
      <Card back={hand.backs[report.target]} face={report.role} />
      <p>
        <span>
          <Crest of={player(report.inquisitor)} /> {text.report.heading(name(report.inquisitor))}
        </span>
        <b>“{claim(report.role, name(report.target))}.”</b>
      </p>
    </div>
  );
}
