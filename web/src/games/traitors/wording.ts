/** A remark, a vote's reason or a promise in words. A bot says it in its own. */

import { useRoom } from "../../table/context";
import { text as common } from "../../table/text";
import { characterOf, type Lines, voiced } from "../../table/voices";
import { CHALLENGES } from "./challenges";
import { useTraitors } from "./game";
import type { Pledge, Remark, Round, Vote } from "./state.gen";
import { text } from "./text";
import { lines, points } from "./voices.text";

function linesFor(said: Remark | Vote): Lines | undefined {
  if (said.point) return points[said.point];
  if ("about" in said && said.about === null) return lines.excuse;
  return "about" in said && said.about === said.seat ? lines.denial : undefined;
}

/** The words depend only on the line and those before it, so they never change. */
export function useWording(): (said: Remark | Vote, round?: Round) => string {
  const { public: table, during } = useTraitors();
  const start = useRoom().table.match?.first_line ?? 0;
  const speakerOf = ({ seat, lineup }: Remark | Vote) => during(lineup).player(seat);
  const ownLines = (said: Remark | Vote) => (speakerOf(said).bot || said.point) && linesFor(said);
  return (said, round) => {
    const [speaker, own, { name }] = [speakerOf(said), ownLines(said), during(said.lineup)];
    const about = "target" in said ? said.target : said.about;
    const excuse = CHALLENGES[round?.mission.id ?? ""]?.excuse ?? text.talk.anyExcuse;
    if (own && about === null) return voiced(own, speaker, start + speaker.crest, excuse);
    if (own && about !== null) {
      const spoken = table.rounds.map((each) => [...each.remarks, ...each.votes]);
      const alike = spoken
        .flat()
        .filter((each) => ownLines(each) === own)
        .filter((each) => characterOf(speakerOf(each)) === characterOf(speaker));
      const whom = about === said.seat ? common.me : name(about);
      const number = (said.round ?? 0) + 1;
      const when = text.talk.when(number, spoken[number - 1]?.includes(said) ?? false);
      return voiced(own, speaker, start + alike.indexOf(said), whom, String(number), when);
    }
    if ("reason" in said) return said.reason;
    if (about === null) return excuse;
    if (said.kind === "accuse") return text.talk.accuses(name(about));
    return about === said.seat ? text.talk.defendsSelf : text.talk.defends(name(about));
  };
}

export function usePledgeWords(): (pledge: Pledge) => string {
  const { during } = useTraitors();
  return ({ seat, word, lineup, wary }) => {
    const speaker = during(lineup).player(seat);
    if (!speaker.bot || word !== "faithful") return text.end.promise(word);
    return voiced(wary ? lines.waryPromise : lines.promise, speaker, 0);
  };
}
