import blindfold from "game-icon:blindfold";
import shield from "game-icon:checked-shield";
import skull from "game-icon:death-skull";
import sun from "game-icon:sunrise";
import type { Seat } from "../../../net/ids";
import { useCue, useDrums, useNarration } from "../../../table/sound/narrator";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useOneByOne } from "../../../ui/timing";
import { useDraft } from "../drafts";
import { useTraitors } from "../game";
import { Card } from "../parts/Card";
import { Asking, Ready, Waiting } from "../parts/docks";
import { PlayerRow } from "../parts/PlayerRow";
import { RoundTable } from "../parts/RoundTable";
import { nightOutcome } from "../text";
import { useText } from "../wide.text";

/** Every phone asks for the same taps, and none shows what was tapped. */
export function Murder() {
  const text = useText();
  const { seat, offered, options, act } = useTraitors();
  const [done, setDone] = useDraft<boolean | null>("done", null);
  const unanswered = options("murder", "done").length > 0 && done === null;
  const pick = (target: Seat | null) =>
    act("murder", done === null ? { target } : { done, target });
  useDrums();
  useNarration(text.murder.narration);

  const dock = () => {
    if (!offered("murder"))
      return <Waiting say={seat === null ? text.murder.watching : text.murder.wait} />;
    if (unanswered) {
      return (
        <Asking say={text.murder.done}>
          <Button onClick={() => setDone(false)}>{text.murder.no}</Button>
          <Button onClick={() => setDone(true)}>{text.murder.yes}</Button>
        </Asking>
      );
    }
    return (
      <Asking say={text.murder.say} hint={text.murder.hint}>
        <Button onClick={() => pick(null)}>{text.murder.none}</Button>
      </Asking>
    );
  };
  return (
    <>
      <div class="stage blindfolded">
        <RoundTable open={unanswered ? [] : options("murder", "target")} onPick={pick}>
          <Icon path={blindfold} class="emblem" />
          <small>{text.murder.narration}</small>
        </RoundTable>
      </div>
      {dock()}
    </>
  );
}

export function Morning() {
  const text = useText();
  const { round, name, player } = useTraitors();
  const turned = useOneByOne(1, 1800) > 0;
  const { murder } = round;
  const fate = murder?.shielded ? "shielded" : "killed";
  const icon = { shielded: shield, killed: skull }[fate];
  const face = murder
    ? { icon, title: player(murder.target).name }
    : { icon: sun, title: text.murder.quiet };
  const headline = nightOutcome(murder, name);
  useCue(murder && !murder.shielded ? "toll" : "arrival", turned);
  useNarration(turned ? headline : text.murder.dawn);
  return (
    <>
      <div class={turned ? "" : "veiled"}>
        <PlayerRow />
      </div>
      <div class="stage">
        <section class="moment" aria-live="polite">
          <h2 key={turned}>{turned ? headline : text.murder.dawn}</h2>
          <Card face={turned && face} />
          <p>{turned && text.murder[murder ? (`${fate}Why` as const) : "quietWhy"]}</p>
        </section>
      </div>
      <Ready say={text.murder.morning} label={text.carryOn} />
    </>
  );
}
