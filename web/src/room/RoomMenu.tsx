import { Preferences, RoomSettings } from "../lobby/Settings";
import { text } from "../text";
import { Button, CarefulButton } from "../ui/Button";
import { useRoom } from "./context";
import { MemberTile, Watchers } from "./MemberTile";
import { Tally } from "./Tally";

export function RoomMenu() {
  const { table, you, isHost, send } = useRoom();
  const { match } = table;
  return (
    <>
      {match && (
        <>
          <h3>{text.menu.players}</h3>
          <ul class="tiles">
            {table.seats.map((member) => (
              <MemberTile key={member.id} member={member} />
            ))}
          </ul>
          <Watchers />
          <Tally />
          <Preferences />
        </>
      )}
      <RoomSettings />
      {!match && you?.seat !== null && (
        <Button onClick={() => send({ type: "stand" })}>{text.menu.stand}</Button>
      )}
      {match?.step && isHost && (
        <CarefulButton
          question={text.menu.endSure}
          onClick={() => send({ type: "reopen", match: match.number })}
        >
          {text.menu.end}
        </CarefulButton>
      )}
      <CarefulButton question={text.menu.leaveSure} onClick={() => send({ type: "leave" })}>
        {text.menu.leave}
      </CarefulButton>
    </>
  );
}
