/** A remark or a vote's reason in words. A bot says it in its own. */

import { text as common } from "../../text";
import { characterOf, type Lines, useFirstLine, voiced } from "../voices";
import { CHALLENGES } from "./challenges";
import { useTraitors } from "./game";
import type { Remark, Round, Vote } from "./state.gen";
import { text } from "./text";
import { lines, points } from "./voices.text";

function linesFor(said: Remark | Vote): Lines | undefined {
  if (said.point) return points[said.point];
  if ("about" in said && said.about === null) return lines.excuse;
  return "about" in said && said.about === said.seat ? lines.denial : undefined;
}

export function useTelling(): (said: Remark | Vote, round?: Round) => string {
  const { public: table, player, name } = useTraitors();
  const start = useFirstLine();
  return (said, round) => {
    const speaker = player(said.seat);
    const about = "target" in said ? said.target : said.about;
    const own = (speaker.bot || said.point) && linesFor(said);
    const excuse = CHALLENGES[round?.mission.id ?? ""]?.excuse ?? text.talk.anyExcuse;
    if (own && about === null) return voiced(own, speaker, start + speaker.crest, excuse);
    if (own && about !== null) {
      const alike = table.rounds
        .flatMap((each) => [...each.remarks, ...each.votes])
        .filter((each) => linesFor(each) === own)
        .filter((each) => characterOf(player(each.seat)) === characterOf(speaker));
      const whom = about === said.seat ? common.me : name(about);
      const spokenIn = table.rounds.findIndex((each) =>
        [...each.remarks, ...each.votes].includes(said),
      );
      const number = (said.round ?? 0) + 1;
      const when = text.talk.when(number, said.round === spokenIn);
      return voiced(own, speaker, start + alike.indexOf(said), whom, String(number), when);
    }
    if ("reason" in said) return said.reason;
    if (about === null) return excuse;
    if (said.kind === "accuse") return text.talk.accuses(name(about));
    return about === said.seat ? text.talk.defendsSelf : text.talk.defends(name(about));
  };
}
