import type { ComponentChildren } from "preact";
import { useRoom } from "./context";
import { ReadyDock } from "./ReadyDock";
import { useNarration } from "./sound/narrator";
import { text } from "./text";

interface Props {
  title: string;
  lines: string[];
  /** The picture over the title. */
  children: ComponentChildren;
}

/** The story that opens a game, read out by the narrator. */
export function Prologue({ title, lines, children }: Props) {
  const { aloneWithBots } = useRoom();
  useNarration(`${title}. ${lines.join("\n")}`);
  return (
    <>
      <div class="stage">
        <article class="scene parchment panel stack">
          {children}
          <h2>{title}</h2>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </article>
      </div>
      <ReadyDock
        say={aloneWithBots ? text.prologue.sayAlone : text.prologue.say}
        label={text.prologue.begin}
      />
    </>
  );
}
