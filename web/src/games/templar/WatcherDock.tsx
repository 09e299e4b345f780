import { useRoom } from "../../room/context";
import { Dock } from "../../room/Dock";
import { MoveOn } from "../../room/pacing";
import { text as common, isolated } from "../../text";
import { Button } from "../../ui/Button";
import { text } from "./text";

export function WatcherDock({ say }: { say: string }) {
  const { table, me, send } = useRoom();
  const relieved = table.seats.find(({ id }) => id === me?.relieves);
  const hint = () => {
    if (relieved) return text.talk.relieving(isolated(relieved.name));
    if (me && table.seats.some(({ bot }) => bot)) return text.talk.watchHint;
    return me?.waiting ? common.play.watching : common.play.onlyWatching;
  };
  return (
    <Dock say={say} hint={hint()}>
      {me && !me.waiting && (
        <Button onClick={() => send({ type: "sit" })}>{common.play.wantSeat}</Button>
      )}
      <MoveOn />
    </Dock>
  );
}
