/** "Play now with bots" makes a room like any other, and then taps through its lobby. */

import { useEffect, useState } from "preact/hooks";
import { coverOf } from "../games";
import { useRoom } from "../room/context";

let hurried: string | null = null;

export function startQuickly(code: string) {
  hurried = code;
}

/** Whether the lobby is being skipped. */
export function useQuickStart(): boolean {
  const { table, send } = useRoom();
  const [starting, setStarting] = useState(hurried === table.code);
  useEffect(() => {
    if (hurried !== table.code) return;
    hurried = null;
    send({ type: "add_bots", players: coverOf(table.game).bestSize })
      .then(() => send({ type: "start" }))
      .then(() => setStarting(false));
  }, [table, send]);
  return starting;
}
