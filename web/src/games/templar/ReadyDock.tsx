import type { ComponentChildren } from "preact";
import { Dock } from "../../room/Dock";
import { MoveOn } from "../../room/pacing";
import { text as common } from "../../text";
import { Button } from "../../ui/Button";
import { useTemplar } from "./game";
import { WatcherDock } from "./WatcherDock";

interface Props {
  say: string;
  hint?: string;
  label: string;
  beside?: ComponentChildren;
}

/** The table moves on when everyone has said that they are ready. */
export function ReadyDock({ say, hint, label, beside }: Props) {
  const { public: table, seat, name, offered, act } = useTemplar();
  const awaited = table.scores.flatMap((_, each) => (table.ready.includes(each) ? [] : name(each)));
  const waiting = common.play.waitingFor(awaited);
  if (seat === null) return <WatcherDock say={waiting} />;
  if (!offered("ready")) {
    return (
      <Dock say={waiting} beside={beside}>
        <MoveOn />
      </Dock>
    );
  }
  return (
    <Dock urgent say={say} hint={hint} beside={beside}>
      <Button look="gold" onClick={() => act("ready")}>
        {label}
      </Button>
    </Dock>
  );
}
