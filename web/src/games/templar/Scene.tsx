import { useRoom } from "../../room/context";
import { useNarration } from "../../sound/narrator";
import { ReadyDock } from "../ReadyDock";
import { Card } from "./Card";
import { text } from "./text";

export function Scene() {
  const { aloneWithBots } = useRoom();
  useNarration([`${text.scene.title}.`, ...text.scene.lines].join(" "));
  return (
    <>
      <div class="stage">
        <article class="scene parchment panel stack">
          <div class="fan">
            <Card back="monk" />
            <Card back="king" face="king" />
            <Card back="templar" />
          </div>
          <h2>{text.scene.title}</h2>
          {text.scene.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </article>
      </div>
      <ReadyDock
        say={aloneWithBots ? text.scene.sayAlone : text.scene.say}
        label={text.scene.begin}
      />
    </>
  );
}
