/** Commands that a page outside a room leaves to be given, in order, once it is inside. */

import { useEffect, useState } from "preact/hooks";
import type { Command } from "../../net/link";
import { useRoom } from "../../table/context";

const waiting = new Map<string, Command[]>();

export const onArrival = (code: string, commands: Command[]) => waiting.set(code, commands);

/** Whether they are still being given. */
export function useArrival(): boolean {
  const { table, send } = useRoom();
  const [arriving, setArriving] = useState(waiting.has(table.code));
  useEffect(() => {
    const commands = waiting.get(table.code);
    if (!commands) return;
    waiting.delete(table.code);
    Promise.all(commands.map(send)).then(() => setArriving(false));
  }, [table.code, send]);
  return arriving;
}
