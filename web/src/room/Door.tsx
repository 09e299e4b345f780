import { useEffect, useState } from "preact/hooks";
import { useEntering } from "../front/entering";
import { Porch } from "../front/Porch";
import { coverOf } from "../games";
import { isolated } from "../names";
import { describeRoom, joinRoom, watchRoom } from "../net/api";
import { forgetPlace, placeIn } from "../net/places";
import type { Goodbye, RoomSummary, SeatSummary } from "../net/protocol.gen";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Crest } from "../ui/Crest";
import { onArrival } from "./arrival";
import { Connected } from "./Connected";
import { RoomPage } from "./RoomPage";
import { TurnedAway } from "./TurnedAway";

const PLACE_IS_GONE = ["removed", "bad_token"];

/** Straight in for a browser that has a place here; otherwise it asks for a name. */
export function Door({ code }: { code: string }) {
  const [token, setToken] = useState(placeIn(code)?.token);
  const [farewell, setFarewell] = useState("");
  if (!token) return <JoinForm code={code} farewell={farewell} onJoined={setToken} />;

  const onGoodbye = ({ reason, error }: Goodbye) => {
    if (!PLACE_IS_GONE.includes(reason)) return;
    forgetPlace(token);
    setFarewell(error);
    setToken(undefined);
  };
  return (
    <Connected code={code} token={token} onGoodbye={onGoodbye}>
      <RoomPage />
    </Connected>
  );
}

interface JoinProps {
  code: string;
  farewell: string;
  onJoined: (token: string) => void;
}

function JoinForm({ code, farewell, onJoined }: JoinProps) {
  const { name, nameField, problem, attempt } = useEntering();
  const [room, setRoom] = useState<RoomSummary | Error>();
  useEffect(() => void describeRoom(code).then(setRoom, setRoom), [code]);
  if (room instanceof Error) return <TurnedAway why={room.message} />;
  if (!room) return null;

  const away = room.seats.filter((seat) => seat.away);
  const askForSeat = (seat: SeatSummary) =>
    attempt(async () => {
      const token = await watchRoom(code, text.motion.newPhone(seat.name), seat.name);
      onArrival(code, [{ type: "propose", kind: "new_phone", about: seat.id }]);
      onJoined(token);
    });
  const inPlay = room.playing || room.over;
  return (
    <Porch>
      <form
        class="parchment panel stack"
        onSubmit={attempt(async () => onJoined(await joinRoom(code, name)))}
      >
        <div class="centred">
          <h2>{farewell || text.door.title}</h2>
          <p class="hint">{text.door.room(code, coverOf(room.game).title)}</p>
        </div>
        {inPlay && <p>{text.door.playing}</p>}
        {nameField}
        {problem}
        <Button look="wax">{inPlay ? text.door.watch : text.door.sit}</Button>
        {away.length > 0 && <p class="divider">{text.door.lostPhone}</p>}
        {away.map((seat) => (
          <Button key={seat.id} onClick={askForSeat(seat)}>
            {text.motion.propose.new_phone(isolated(seat.name))}
          </Button>
        ))}
        <ul class="company">
          {room.seats.map((seat) => (
            <li key={seat.crest}>
              <Crest of={seat} />
              <bdi>{seat.name}</bdi>
            </li>
          ))}
        </ul>
      </form>
    </Porch>
  );
}
