import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { dockMessage } from "../ui/dockMessage";
import { useRoom } from "./context";

interface Props {
  /** The one thing to do now, or what the table is waiting for. */
  say: string;
  hint?: string;
  /** Whether the table is waiting for this player. */
  urgent?: boolean;
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** The strip under a thumb. Its buttons rest while a move is on its way. */
export function Dock({ say, hint, urgent, beside, children }: Props) {
  const { busy } = useRoom();
  useEffect(() => dockMessage.set({ say, urgent: Boolean(urgent) }), [say, urgent]);
  return (
    <footer class={urgent ? "dock urgent" : "dock"}>
      <div class="dock-words">
        {beside}
        <p>
          <b>{say}</b>
          {hint && <small>{hint}</small>}
        </p>
      </div>
      <fieldset class="row" disabled={busy}>
        {children}
      </fieldset>
    </footer>
  );
}
