/** The buttons that keep any game moving. Each shows only for someone who may use it. */

import hourglass from "game-icon:hourglass";
import { Button } from "../ui/Button";
import { useRoom } from "./context";
import { text } from "./text";

export function MoveOn() {
  const { table, isHost, aloneWithBots, send } = useRoom();
  const { match } = table;
  const step = match?.step;
  if (!step?.skippable || !match || !isHost) return null;
  return (
    <Button onClick={() => send({ type: "move_on", match: match.number, step: step.id })}>
      {aloneWithBots ? text.play.hurry : text.play.moveOn}
    </Button>
  );
}

export function SkipWait() {
  const { table, aloneWithBots, send } = useRoom();
  const { match } = table;
  const step = match?.step;
  if (!aloneWithBots || !match || !step) return null;
  return (
    <Button
      icon={hourglass}
      onClick={() => send({ type: "hurry", match: match.number, step: step.id })}
    >
      {text.play.hurry}
    </Button>
  );
}
