import coins from "game-icon:two-coins";
import { useCue, useNarration } from "../../../table/sound/narrator";
import { useBeats } from "../../../ui/timing";
import { useTraitors } from "../game";
import { Card } from "../parts/Card";
import { Ready, Waiting } from "../parts/docks";
import { PlayerRow } from "../parts/PlayerRow";
import { Spinning, useSpinning } from "../parts/Spins";
import { text } from "../text";

const TURN = [1200];

export function Reward() {
  const { round, trial, own, name } = useTraitors();
  const { reward } = round;
  const spin = useSpinning(reward?.spins ?? []);
  const turned = useBeats(!spin, TURN) > 0;
  const secret = reward?.gold === 0;
  useCue(secret ? "turn" : "coins", turned && Boolean(reward));
  useNarration(!spin && (reward ? text.reward.wins(name(reward.seat)) : text.reward.none));
  return (
    <>
      <PlayerRow scores={turned ? undefined : trial.scores} />
      <div class="stage">
        {spin && <Spinning spin={spin} />}
        {!spin && (
          <section class="moment">
            <h2>{reward ? text.reward.wins(name(reward.seat)) : text.reward.none}</h2>
            {reward && (
              <Card face={turned && !secret && { icon: coins, title: text.gold(reward.gold) }} />
            )}
            <p aria-live="polite">
              {reward && turned && text.reward.drew(name(reward.seat), reward.gold)}
              {secret && turned && reward.seat === own && ` ${text.reward.yours}`}
            </p>
          </section>
        )}
      </div>
      {spin ? <Waiting say={text.reward.tie}>{null}</Waiting> : <Ready say={text.reward.say} />}
    </>
  );
}
