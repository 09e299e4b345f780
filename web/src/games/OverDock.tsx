import book from "game-icon:secret-book";
import { useRoom } from "../room/context";
import { Dock } from "../room/Dock";
import { useFinaleShown } from "../room/finale";
import { recapUrl } from "../room/PastGames";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** After a game: the way to its recap, and for the host, to another game. */
export function OverDock({ say }: { say: string }) {
  const { table, you, isHost, hostName, send } = useRoom();
  useFinaleShown();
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
