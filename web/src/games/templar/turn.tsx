/** The one thing that this player is asked to do by day, chosen from their open prompts. */

import gavel from "game-icon:gavel";
import eye from "game-icon:magnifying-glass";
import scroll from "game-icon:scroll-unfurled";
import { SkipWait } from "../../room/pacing";
import { Button } from "../../ui/Button";
import type { Choice } from "../match";
import { type Desk, type Draft, type Turn, useDesk } from "./desk";
import { type Role, seatsWith } from "./game";
import { TargetCard } from "./OwnCard";
import type { OpenQuestion, Question, Sighting } from "./state.gen";
import { claim, roleName, text } from "./text";

export function useTurn(): Turn {
  const desk = useDesk();
  const asked = desk.hand.questions.find(({ to }) => to === desk.seat);
  if (desk.draft) return drafting(desk, desk.draft);
  if (desk.offered("report")) return reporting(desk);
  if (desk.offered("testify")) return testifying(desk);
  if (asked) return answering(desk, asked);
  return desk.offered("judge") ? ruling(desk) : waiting(desk);
}

function drafting(desk: Desk, draft: Draft): Turn {
  const { name, confirm, hand, seat } = desk;
  const { kind, choice } = draft;
  const who = (field: string) => name(choice[field] as number);
  const ask = (field: string, say: string, hint?: string): Turn => ({
    say,
    hint,
    urgent: true,
    picking: desk.pick(kind, field, choice),
    buttons: desk.back,
  });

  switch (kind) {
    case "order":
      if (!("inquisitor" in choice))
        return ask("inquisitor", text.order.inquisitor, text.order.inquisitorHint);
      if (!("target" in choice)) return ask("target", text.order.target(who("inquisitor")));
      return confirm(draft, text.order.sure(who("inquisitor"), who("target")), text.order.yes);
    case "judge":
      if (!("monk" in choice)) return ask("monk", text.judge.monk);
      if (!("templar" in choice)) return ask("templar", text.judge.templar);
      return confirm(
        draft,
        text.judge.sure(who("monk"), who("templar")),
        text.judge.yes,
        text.judge.hint,
      );
    case "report": {
      const target = name(hand.inquisitions.at(-1)?.target as number);
      return confirm(
        draft,
        text.report.sure(choice.role as Role, target),
        text.report.yes,
        text.report.final,
      );
    }
    case "testify":
      return confirm(
        draft,
        text.testify.sure(choice.named === null ? null : who("named")),
        text.testify.yes,
      );
    case "answer": {
      const words = claim(choice.role as Role, choice.about === seat ? undefined : who("about"));
      return confirm(draft, text.answer.sure(words), text.answer.yes);
    }
    case "call_testimony":
      return confirm(draft, text.king.callSure, text.king.yes, text.king.callHint);
    default:
      return confirm(draft, text.king.closeSure, text.king.yes);
  }
}

function roleButtons({ choose }: Desk, kind: string, roles: Role[], chosen: Choice = {}) {
  return roles.map((role) => (
    <Button key={role} look="gold" onClick={() => choose(kind, { ...chosen, role })}>
      {roleName[role]}
    </Button>
  ));
}

function reporting(desk: Desk): Turn {
  const seen = desk.private?.seen as Sighting;
  return {
    say: text.report.say(desk.name(seen.seat)),
    hint: text.report.hint,
    urgent: true,
    buttons: (
      <>
        <TargetCard seen={seen} />
        {roleButtons(desk, "report", desk.options<Role>("report", "role"))}
      </>
    ),
  };
}

function testifying({ pick, choose, player, hand }: Desk): Turn {
  return {
    say: text.testify.say,
    hint: player(hand.king).bot ? text.answer.impatient : text.testify.hint,
    urgent: true,
    picking: pick("testify", "named"),
    buttons: (
      <Button onClick={() => choose("testify", { named: null })}>{text.testify.decline}</Button>
    ),
  };
}

function answering(desk: Desk, { topic, at }: OpenQuestion): Turn {
  const say = text.answer.say(desk.name((desk.hand.record[at] as Question).seat), topic);
  const silent = (
    <Button onClick={() => desk.act("silence", { topic })}>{text.answer.silent}</Button>
  );
  const more = desk.hand.questions.filter(({ to }) => to === desk.seat).length - 1;
  const hinted = (hint: string) => (more ? `${hint} ${text.answer.more(more)}` : hint);
  if (topic !== "self") {
    const picking = desk.pick("answer", "about", { role: topic });
    return { say, hint: hinted(text.answer.tapHint), urgent: true, picking, buttons: silent };
  }
  const about = { about: desk.seat };
  const buttons = [
    ...roleButtons(desk, "answer", desk.options<Role>("answer", "role", about), about),
    silent,
  ];
  return { say, hint: hinted(text.answer.hint), urgent: true, buttons };
}

function ruling(desk: Desk): Turn {
  const monks = desk.options("order", "inquisitor").length;
  const first = desk.offered("call_testimony") ? "call_testimony" : monks ? "order" : "judge";
  const command = (kind: string, icon: string, label: string) =>
    desk.offered(kind) && (
      <Button
        look={kind === first ? "gold" : "plain"}
        icon={icon}
        onClick={() => desk.choose(kind)}
      >
        {label}
      </Button>
    );
  const withMonks = first === "call_testimony" ? text.king.sayFirst : text.king.say;
  const hint = monks ? text.king.hint(monks) : text.king.onlyJudgeHint;
  return {
    say: monks ? withMonks : text.king.onlyJudge,
    hint: desk.hand.testimony === "open" ? waitingForTestimony(desk) : hint,
    urgent: true,
    buttons: (
      <>
        {command("call_testimony", scroll, text.king.call)}
        {command("close_testimony", scroll, text.king.close)}
        {command("order", eye, text.king.order)}
        {command("judge", gavel, text.king.judge)}
      </>
    ),
  };
}

function waiting(desk: Desk): Turn {
  const { hand, name } = desk;
  const looking = hand.inquisitions.find(({ report }) => report === null);
  let say = text.day.kingThinks(name(hand.king));
  if (hand.testimony === "open") say = waitingForTestimony(desk);
  if (looking) say = text.day.inquisitorLooks(name(looking.inquisitor), name(looking.target));
  const testimony = ["call_testimony", "close_testimony"].find((kind) => desk.offered(kind));
  const buttons = (
    <>
      {testimony && (
        <Button icon={scroll} onClick={() => desk.choose(testimony)}>
          {testimony === "call_testimony" ? text.king.call : text.king.close}
        </Button>
      )}
      <SkipWait />
    </>
  );
  return { say, hint: text.day[desk.public.bots.includes(true) ? "tapHint" : "talkHint"], buttons };
}

const waitingForTestimony = ({ hand }: Desk) =>
  text.day.testifying(seatsWith(hand, "templar").length - hand.sealed.length);
