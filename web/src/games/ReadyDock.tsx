import type { ComponentChildren } from "preact";
import { Dock } from "../room/Dock";
import { MoveOn } from "../room/pacing";
import { text } from "../text";
import { Button } from "../ui/Button";
import { useMatch } from "./match";
import { WatcherDock } from "./WatcherDock";

export interface ReadyProps {
  say: string;
  hint?: string;
  label: string;
  beside?: ComponentChildren;
  /** Other buttons, which stay after Ready has been tapped. */
  children?: ComponentChildren;
}

/** The table moves on when everyone has said that they are ready. */
export function ReadyDock({ say, hint, label, beside, children }: ReadyProps) {
  const { public: table, seat, seats, name, offered, act } = useMatch<{ ready: number[] }, never>();
  const waiting = text.play.waitingFor(seats.filter((s) => !table.ready.includes(s)).map(name));
  if (seat === null) return <WatcherDock say={waiting} />;
  if (!offered("ready")) {
    return (
      <Dock say={waiting} beside={beside}>
        {children}
        <MoveOn />
      </Dock>
    );
  }
  return (
    <Dock urgent say={say} hint={hint} beside={beside}>
      {children}
      <Button look="gold" onClick={() => act("ready")}>
        {label}
      </Button>
    </Dock>
  );
}
