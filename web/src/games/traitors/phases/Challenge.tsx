/** The frame round every challenge: its brief, its play and a mission's record. */

import hush from "game-icon:mute";
import quill from "game-icon:quill-ink";
import { useCue, useNarration } from "../../../table/sound/narrator";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useInWords } from "../../../ui/inWords";
import { Toggle } from "../../../ui/Toggle";
import { CHALLENGES, titleOf } from "../challenges";
import { howAt } from "../challenges/challenge";
import { useTraitors } from "../game";
import { Ready } from "../parts/docks";
import { Gold } from "../parts/Gold";
import { text } from "../text";
import { ParlourClock } from "./Parlour";

export function Brief() {
  const { round, trial, seat, seats, offered, act } = useTraitors();
  const challenge = CHALLENGES[trial.id];
  const how = challenge ? howAt(challenge, seats.length) : trial.task?.text;
  const words = round.armoury
    ? { say: text.brief.armoury }
    : { say: text.brief.mission, hint: text.brief.missionHint };
  const [inWords, setInWords] = useInWords();
  const omitted = CHALLENGES[trial.instead_of ?? ""];
  const leadIn = omitted ? text.brief.insteadOf(omitted.name) : trial.lead_in;
  useNarration(`${leadIn} ${titleOf(trial)}. ${how}`);
  return (
    <>
      <div class="stage">
        <article class="brief parchment panel stack tight">
          <p class="lead-in">{leadIn}</p>
          <h2>{titleOf(trial)}</h2>
          {challenge && (
            <div class={`arena picture ${trial.id}`} aria-hidden="true">
              <challenge.Picture />
            </div>
          )}
          <p>{how}</p>
          {trial.task && <b>{text.brief.terms(trial.task.seconds, trial.task.prize)}</b>}
          {challenge?.silent && (
            <b>
              <Icon path={hush} /> {text.brief.silent}
            </b>
          )}
          {challenge?.inWords && seat !== null && (
            <Toggle on={inWords} icon={quill} onChange={setInWords}>
              {text.inWords.offer}
            </Toggle>
          )}
        </article>
      </div>
      <Ready {...words}>
        {offered("swap") && <Button onClick={() => act("swap")}>{text.brief.swap}</Button>}
      </Ready>
    </>
  );
}

export function Play() {
  const { trial, private: mine } = useTraitors();
  const challenge = CHALLENGES[trial.id];
  if (!challenge) return <ParlourClock />;
  return <challenge.Play board={trial.board as never} hand={(mine?.hand ?? null) as never} />;
}

export function MissionRecord() {
  const { round, trial, large } = useTraitors();
  const Record = CHALLENGES[trial.id]?.Record;
  useCue("coins", round.pot_added);
  useNarration(text.mission.won(round.pot_added ?? 0));
  return (
    <>
      <div class="stage">
        <section class="moment">
          <div class="earnings">
            <h2>{text.mission.won(round.pot_added ?? 0)}</h2>
            {Boolean(round.pot_added) && <Gold amount={round.pot_added ?? 0} />}
          </div>
          <div class={`evidence parchment of-${trial.id}${large ? " large" : ""}`}>
            {Record && <Record board={trial.board as never} />}
          </div>
        </section>
      </div>
      <Ready
        say={round.rumours.length ? text.mission.say : text.mission.sayPlain}
        label={text.carryOn}
      />
    </>
  );
}
