import { useState } from "preact/hooks";
import { LARGEST_FILE } from "../net/clubs";
import { ClubTile } from "../pages/front/ClubTile";
import { go } from "../pages/route";
import { coverOf } from "../table/catalog";
import { Button, ConfirmButton } from "../ui/Button";
import { download, FileButton } from "../ui/files";
import { Icon } from "../ui/Icon";
import { useLoaded } from "../ui/loading";
import { isolated } from "../ui/names";
import { Sheet } from "../ui/Sheet";
import { few } from "../ui/text";
import { ask } from "./python";
import { deleteGame, type SavedGame } from "./storage";
import { text } from "./text";

export function SavedGameTile({ code, label, at }: SavedGame) {
  if (label.club) return <ClubTile {...label.club} />;
  return (
    <button type="button" class="tile saved-game" onClick={() => go(`r/${code}`)}>
      <Icon path={coverOf(label.game).emblem} />
      <span>
        <b>{coverOf(label.game).title}</b>
        <small>{few(label.people.map(isolated))}</small>
        <small>{text.saved.stage(label, at)}</small>
      </span>
    </button>
  );
}

async function exportGames() {
  download(await ask<string>((calls) => calls.export_games()), "games");
  return text.saved.secret;
}

async function importGames(file: File) {
  // One byte too many is enough for Python to refuse it.
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
  return text.saved.imported(await ask<number>((calls) => calls.import_games(bytes)));
}

const isPersistent = async () => Boolean(await navigator.storage?.persisted?.());

interface Props {
  games: SavedGame[];
  onChange: () => void;
  onClose: () => void;
}

export function SavedGames({ games, onChange, onClose }: Props) {
  const [news, setNews] = useState<string | Error>("");
  const persistent = useLoaded("", isPersistent);
  const report = (work: Promise<string>) => work.then(setNews, setNews).then(onChange);
  return (
    <Sheet title={text.saved.title} onClose={onClose}>
      <div class="row">
        <FileButton onPick={(file) => report(importGames(file))}>{text.saved.import}</FileButton>
        <Button disabled={!games.length} onClick={() => report(exportGames())}>
          {text.saved.export}
        </Button>
      </div>
      {news instanceof Error ? (
        <p class="problem" role="alert">
          {news.message}
        </p>
      ) : (
        <p role="status">{news || (!games.length && text.saved.none)}</p>
      )}
      <ul class="saved-games stack tight">
        {games.map((game) => (
          <li key={game.code}>
            <SavedGameTile {...game} />
            <ConfirmButton
              question={text.saved.deleteSure}
              onClick={() => report(deleteGame(game.code).then(() => ""))}
            >
              {text.saved.delete}
            </ConfirmButton>
          </li>
        ))}
      </ul>
      {persistent === false && games.length > 0 && <p class="hint">{text.saved.mayClear}</p>}
      {!matchMedia("(display-mode: standalone)").matches && <p class="hint">{text.install}</p>}
    </Sheet>
  );
}
