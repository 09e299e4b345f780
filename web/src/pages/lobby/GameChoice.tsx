import type { GameInfo } from "../../net/protocol.gen";
import { coverOf } from "../../table/catalog";
import { useRoom } from "../../table/context";
import { Icon } from "../../ui/Icon";
import { text } from "../text";
import { usePeopleCount } from "./WideOffer";

function fit({ min_players, max_players, wide }: GameInfo, people: number): string {
  if (people >= min_players && people <= max_players) return text.lobby.fits;
  const [least = min_players, most = max_players] = wide;
  if (people > most) return text.lobby.tooMany(people - most);
  return people < least ? text.lobby.fitsWithBots(min_players - people) : text.lobby.fitsWide;
}

export function GameChoice() {
  const { table, games, isHost, send } = useRoom();
  const people = usePeopleCount();
  return (
    <section class="stack tight">
      <h2>{text.lobby.game}</h2>
      {games.map((info) => (
        <button
          key={info.id}
          type="button"
          class="tile game-box"
          aria-pressed={info.id === table.game}
          disabled={!isHost}
          onClick={() => send({ type: "choose_game", game: info.id })}
        >
          <span class="seal">
            <Icon path={coverOf(info.id).emblem} />
          </span>
          <span>
            <b>{info.title}</b>
            <span>{coverOf(info.id).blurb}</span>
            <small>
              {coverOf(info.id).players} · {fit(info, people)}
            </small>
          </span>
        </button>
      ))}
    </section>
  );
}
