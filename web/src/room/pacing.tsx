/** The buttons that keep any game moving. Each shows only for someone who may use it. */

import hourglass from "game-icon:hourglass";
import book from "game-icon:secret-book";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useRoom } from "./context";
import { Dock } from "./Dock";
import { recapUrl } from "./PastGames";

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

export function OverDock({ say }: { say: string }) {
  const { table, you, isHost, hostName, send } = useRoom();
  const match = table.match?.number ?? 0;
  const link = you?.past.find(({ number }) => number === match)?.link;
  return (
    <Dock say={say} hint={isHost ? text.play.orChange : text.play.againSoon(hostName)}>
      {link && (
        <a class="button plain" href={recapUrl(link)} target="_blank" rel="noreferrer">
          <Icon path={book} />
          {text.recap.open}
        </a>
      )}
      {isHost && (
        <Button look="gold" onClick={() => send({ type: "reopen", match })}>
          {text.play.again}
        </Button>
      )}
    </Dock>
  );
}
