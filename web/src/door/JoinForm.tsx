import "./door.css";
import padlock from "game-icon:padlock";
import { useEffect, useState } from "preact/hooks";
import { useEntering } from "../front/entering";
import { Porch } from "../front/Porch";
import { coverOf } from "../games";
import { isolated } from "../names";
import { claimSeat, describeRoom, joinRoom } from "../net/api";
import type { Goodbye, RoomSummary, SeatSummary } from "../net/protocol.gen";
import { TurnedAway } from "../room/TurnedAway";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Crest } from "../ui/Crest";
import { Icon } from "../ui/Icon";

interface Props {
  code: string;
  /** Why this browser has just lost its place, if it has. */
  goodbye?: Goodbye;
  onJoined: (token: string) => void;
}

/** For a newcomer's name, or for a player whose own seat is on a phone that they no longer have. */
export function JoinForm({ code, goodbye, onJoined }: Props) {
  const { name, nameField, problem, namesake, attempt } = useEntering();
  const [room, setRoom] = useState<RoomSummary | Error>();
  // Again when a name is refused, since its owner may have sat down after this page opened.
  useEffect(() => void describeRoom(code).then(setRoom, setRoom), [code, namesake]);
  if (room instanceof Error) return <TurnedAway why={room.message} />;
  if (!room) return null;

  const own = room.seats.find(({ id }) => id === namesake);
  const offered = room.seats.filter((seat) => seat.claimable && (room.locked || seat.away));
  const claim = (seat: SeatSummary) => (
    <Button
      key={seat.id}
      look={seat === own ? "gold" : "plain"}
      onClick={attempt(async () => onJoined(await claimSeat(code, seat)))}
    >
      {text.motion.propose.new_phone(isolated(seat.name))}
    </Button>
  );
  const inPlay = room.playing || room.over;
  return (
    <Porch>
      {goodbye && (
        <p class="farewell parchment panel" role="alert">
          {goodbye.farewell ? text.door.farewell(goodbye.farewell) : goodbye.error}
        </p>
      )}
      <form
        class="parchment panel stack"
        onSubmit={attempt(async () => onJoined(await joinRoom(code, name)))}
      >
        <div class="centred">
          <h2>
            {room.locked && <Icon path={padlock} />}{" "}
            {room.locked ? text.door.locked : text.door.title}
          </h2>
          <p class="hint">{text.door.room(code, coverOf(room.game).title)}</p>
        </div>
        {room.locked ? <p>{text.door.unlock}</p> : inPlay && <p>{text.door.playing}</p>}
        {!room.locked && nameField}
        {own ? (
          <div class="namesake stack tight" role="alert">
            <p>{text.door[own.claimable ? "isItYou" : "onlyByLink"](isolated(own.name))}</p>
            {own.claimable && claim(own)}
          </div>
        ) : (
          problem
        )}
        {!room.locked && <Button look="wax">{inPlay ? text.door.watch : text.door.sit}</Button>}
        {!own && offered.length > 0 && (
          <>
            <p class="divider">{text.door.lostPhone}</p>
            {offered.map(claim)}
          </>
        )}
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
