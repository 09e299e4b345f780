import sun from "game-icon:sunrise";
import { Dock } from "../../table/Dock";
import { useCue, useNarration } from "../../table/sound/narrator";
import { WatcherDock } from "../../table/WatcherDock";
import { Crest } from "../../ui/Crest";
import { Icon } from "../../ui/Icon";
import { useMoment } from "../../ui/timing";
import { Card } from "./Card";
import { useHand } from "./game";
import { OwnCard } from "./OwnCard";
import { Table } from "./Table";
import { claim, text } from "./text";
import { useTurn } from "./turn";
import { useTranscript } from "./useTranscript";

export function Day() {
  const { seat } = useHand();
  const { picking, buttons, ...words } = useTurn();
  return (
    <>
      <LatestLine />
      <div class={picking ? "stage choosing" : "stage"}>
        <Table picking={picking} />
      </div>
      <ReportCard />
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
function LatestLine() {
  const { hand, player, name } = useHand();
  const line = useTranscript().at(-1)?.at(-1);
  const testified = line?.event.type === "testimony";
  return (
    <p class="latest-line" aria-live="polite">
      {line ? <Crest of={testified ? player(hand.king) : line.speaker} /> : <Icon path={sun} />}
      <span key={hand.record.length}>
        {testified ? text.testify.shown : (line?.words ?? text.day.dawn(name(hand.king)))}
      </span>
    </p>
  );
}

/** A report is the hand's big moment, and takes the stage briefly before it settles on the table. */
function ReportCard() {
  const { hand, name } = useHand();
  const reports = (useTranscript().at(-1) ?? []).filter(({ event }) => event.type === "report");
  const fresh = useMoment(reports.length, 5000) ? reports.at(-1) : undefined;
  useCue("report", fresh && reports.length);
  useCue("turn", useMoment(hand.testimony, 1000) && hand.testimony === "shown");
  useNarration(fresh?.words);
  if (fresh?.event.type !== "report") return null;
  const report = fresh.event;
  return (
    <div key={reports.length} class="report-card parchment" aria-hidden="true">
      <Card back={hand.backs[report.target]} face={report.role} />
      <p>
        <span>
          <Crest of={fresh.speaker} /> {text.report.heading(fresh.byline)}
        </span>
        <b>“{claim(report.role, name(report.target))}.”</b>
      </p>
    </div>
  );
}
