import book from "game-icon:secret-book";
import { recapLink } from "../net/urls";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ClubOffer } from "./ClubOffer";
import { useRoom } from "./context";
import { Dock } from "./Dock";
import { useFinaleShown } from "./finale";
import { text } from "./text";

/** After a game: the way to its recap, and for the host, to another game. */
export function GameOverDock({ say }: { say: string }) {
  const { table, you, isHost, hostName, sharing, send } = useRoom();
  useFinaleShown();
  const match = table.match?.number ?? 0;
  const link = you?.past.find(({ number }) => number === match)?.link;
  const hint = isHost ? text.play.orChange : text.play.againSoon(hostName);
  return (
    <Dock say={sharing ? `${say} ${text.sharing.passed(sharing.passes)}` : say} hint={hint}>
      {link && (
        <a class="button plain" {...recapLink(link)}>
          <Icon path={book} />
          {text.play.recap}
        </a>
      )}
      <ClubOffer />
      {isHost && (
        <Button look="gold" onClick={() => send({ type: "reopen", match })}>
          {text.play.again}
        </Button>
      )}
    </Dock>
  );
}
