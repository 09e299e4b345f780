import { Button } from "../ui/Button";
import { isolated } from "../ui/names";
import { GuessButton, useHunches } from "./audience/Guessing";
import { useRoom } from "./context";
import { Dock } from "./Dock";
import { MoveOn } from "./pacing";
import { text } from "./text";

export function WatcherDock({ say }: { say: string }) {
  const { table, me, game, send } = useRoom();
  const relieved = table.seats.find(({ id }) => id === me?.relieves);
  const hunches = useHunches();
  const hint = () => {
    if (!me) return undefined;
    if (hunches && !relieved) return hunches.say;
    if (relieved && game.watchHint) return text.play.relieving(isolated(relieved.name));
    if (game.watchHint && table.seats.some(({ bot }) => bot)) return game.watchHint;
    return me.waiting ? text.play.watching : text.play.onlyWatching;
  };
  return (
    <Dock say={say} hint={hint()}>
      {me && !me.waiting && (
        <Button onClick={() => send({ type: "sit" })}>{text.play.wantSeat}</Button>
      )}
      <GuessButton />
      <MoveOn />
    </Dock>
  );
}
