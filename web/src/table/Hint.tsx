import candle from "game-icon:candle-light";
import { useEffect } from "preact/hooks";
import { HoldToSee } from "../ui/HoldToSee";
import { Icon } from "../ui/Icon";
import { CROSS } from "../ui/marks";
import { recall, remember, useStored } from "../ui/stored";
import { useRoom } from "./context";
import { text } from "./text";

export interface Lesson {
  /** Each is taught once. It must not depend on a secret, and nor may `say`. */
  topic: string;
  say: string;
  /** For this player's role. If one role has any at this step, every role must. */
  advice?: string;
}

const keyFor = (game: string) => `hints.${game}`;
const ALL = "all";

export function useHintsOn(): [boolean, (on: boolean) => void] {
  const [taught, setTaught] = useStored<string[]>(keyFor(useRoom().table.game), []);
  return [!taught.includes(ALL), (on) => setTaught(on ? [] : [ALL])];
}

/** A line at each new step of a first game. Advice for a role is held to be seen, as a card is. */
export function Hint({ lesson }: { lesson: Lesson | undefined }) {
  const { table, aloneWithBots } = useRoom();
  const key = keyFor(table.game);
  const [taught, setTaught] = useStored<string[]>(key, []);
  const topic = table.match?.step ? lesson?.topic : ALL;
  useEffect(() => {
    if (topic === undefined) return;
    return () => remember(key, [...new Set([...recall<string[]>(key, []), topic])]);
  }, [key, topic]);
  if (!lesson || taught.includes(ALL) || taught.includes(lesson.topic)) return null;

  const { say, advice } = lesson;
  return (
    <div class="lesson parchment">
      <Icon path={candle} />
      <p>{aloneWithBots ? (advice ?? say) : say}</p>
      {advice && !aloneWithBots && (
        <HoldToSee label={text.hints.label} class="button" secret={<p>{advice}</p>}>
          {text.hints.advice}
        </HoldToSee>
      )}
      <button
        type="button"
        class="sheet-close"
        aria-label={text.hints.dismiss}
        onClick={() => setTaught([...taught, lesson.topic])}
      >
        <Icon path={CROSS} />
      </button>
    </div>
  );
}
