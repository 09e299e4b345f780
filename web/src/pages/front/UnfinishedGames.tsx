import { useEffect, useState } from "preact/hooks";
import { describeRoom, type Refusal } from "../../net/api";
import { forgetPlace, type Place, places } from "../../net/places";
import type { RoomSummary } from "../../net/protocol.gen";
import { coverOf } from "../../table/catalog";
import { isolated } from "../../ui/names";
import { goToRoom } from "../route";
import { text } from "../text";

const MOST_ASKED = 6;
const MOST_SHOWN = 3;

async function unfinished(): Promise<(RoomSummary & Place)[]> {
  const asked = places()
    .slice(0, MOST_ASKED)
    .map(async (place) => {
      const room = await describeRoom(place.code).catch((refusal: Refusal) => {
        // Or it would count as a wrong code at every visit.
        if (refusal.reason === "no_such_room") forgetPlace(place.token);
        throw refusal;
      });
      return { ...room, ...place };
    });
  return (await Promise.allSettled(asked))
    .flatMap((answer) => (answer.status === "fulfilled" && !answer.value.over ? answer.value : []))
    .slice(0, MOST_SHOWN);
}

export function UnfinishedGames() {
  const [rooms, setRooms] = useState<(RoomSummary & Place)[]>([]);
  useEffect(() => void unfinished().then(setRooms), []);
  if (!rooms.length) return null;
  return (
    <section class="unfinished stack tight">
      <h2>{text.front.unfinished}</h2>
      {rooms.map(({ code, game, name, seats, hide_code }) => (
        <button key={code} type="button" class="tile" onClick={() => goToRoom(code, hide_code)}>
          <b class="code">{hide_code ? text.hiddenCode : code}</b>
          <span>
            <b>{coverOf(game).title}</b>
            <small>{text.front.resume(isolated(name), seats.length)}</small>
          </span>
        </button>
      ))}
    </section>
  );
}
