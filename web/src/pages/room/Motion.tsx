import { useEffect } from "preact/hooks";
import type { MemberId } from "../../net/ids";
import type { MotionView } from "../../net/protocol.gen";
import { useSecondsUntil } from "../../table/Countdown";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { question } from "../../ui/dockMessage";
import { isolated } from "../../ui/names";
import { closeSheets } from "../../ui/Sheet";
import { text } from "../text";

/** What the table has been asked to decide. Everyone sees it, and those with a say can answer. */
export function Motion() {
  const { motion } = useRoom().table;
  return motion && <OpenMotion key={motion.number} motion={motion} />;
}

function OpenMotion({ motion }: { motion: MotionView }) {
  const { table, me, now, send } = useRoom();
  const { number, kind, by, about, ayes, noes, voters, agreed, needed, mark } = motion;
  const id = me?.id ?? -1;
  const [votes, isSubject] = [voters.includes(id), id === about];
  const concerned = votes || isSubject || id === by;
  // A sheet would hide the question, and silence can count as an answer.
  useEffect(() => void (concerned && closeSheets()), [concerned]);
  const left = useSecondsUntil(motion.deadline, now);

  const name = (member: MemberId | null) =>
    isolated([...table.seats, ...table.watchers].find((each) => each.id === member)?.name ?? "");
  const answer = (agree: boolean, label: string, bold = agree) => (
    <Button
      look={bold ? "wax" : "plain"}
      onClick={() => send({ type: "vote", motion: number, agree })}
    >
      {label}
    </Button>
  );
  const wording = () => {
    if (isSubject) return text.motion.asksYou[kind](name(by));
    return id === by
      ? text.motion.yours[kind](name(about))
      : text.motion.asks[kind](name(by), name(about));
  };
  const awaited = isSubject || (votes && ![...ayes, ...noes].includes(id)) ? wording() : "";
  useEffect(() => {
    question.set(awaited);
    return () => question.set("");
  }, [awaited]);
  return (
    <section class="motion parchment" aria-label={text.motion.title}>
      {mark !== null && !isSubject && <b class="claim-mark">{mark}</b>}
      <p role="alert">
        <b>{wording()}</b> {mark !== null && !isSubject && text.motion.checkMark}
      </p>
      <p class="hint">
        {agreed < needed && text.motion.count(agreed, needed)}{" "}
        {motion.carries_in_silence &&
          left !== null &&
          text.motion.unless(isSubject ? null : name(about), left)}
      </p>
      <div class="row">
        {id === by && answer(false, text.motion.withdraw)}
        {votes && id !== by && !noes.includes(id) && answer(false, text.no)}
        {votes && !ayes.includes(id) && answer(true, text.yes)}
        {isSubject && answer(false, text.motion.object[kind], true)}
        {isSubject && kind === "new_host" && answer(true, text.motion.handOver, false)}
      </div>
    </section>
  );
}
