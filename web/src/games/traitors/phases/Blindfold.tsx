import blindfold from "game-icon:blindfold";
import envelope from "game-icon:envelope";
import { SkipWait } from "../../../table/pacing";
import { useDrums, useNarration } from "../../../table/sound/narrator";
import { HoldToSee } from "../../../ui/HoldToSee";
import { Icon } from "../../../ui/Icon";
import { useTraitors } from "../game";
import { Waiting } from "../parts/docks";
import { RoundTask } from "../parts/OwnCard";
import { text } from "../text";
import { useText } from "../wide.text";

function Darkness({ words }: { words: string }) {
  useDrums();
  useNarration(`${text.blindfold.title}. ${words}`);
  return (
    <div class="stage blindfolded">
      <section class="moment">
        <Icon path={blindfold} class="emblem" />
        <h2>{text.blindfold.title}</h2>
        <p>{words}</p>
      </section>
    </div>
  );
}

/** Everyone has a letter of the same shape to read, and the same time to read it in. */
export function Assignment() {
  const { public: table, private: mine } = useTraitors();
  const letter = mine && (
    <>
      <h2>{text.blindfold.heading}</h2>
      {table.rounds.length === 1 && (
        <p class="briefing">{mine.briefing ?? text.blindfold.briefing}</p>
      )}
      <RoundTask />
    </>
  );
  return (
    <>
      <Darkness words={text.blindfold.eyes} />
      <Waiting say={mine ? text.blindfold.say : text.blindfold.title} hint={text.blindfold.hint}>
        {letter && (
          <HoldToSee label={text.blindfold.letter} class="button gold" secret={letter}>
            <Icon path={envelope} />
            {text.blindfold.letter}
          </HoldToSee>
        )}
        <SkipWait />
      </Waiting>
    </>
  );
}

export function Unmasking() {
  const text = useText();
  return (
    <>
      <Darkness words={text.blindfold.unmasking} />
      <Waiting say={text.blindfold.unmaskingSay} />
    </>
  );
}
