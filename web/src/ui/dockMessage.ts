/** The dock's words outlive the dock: a sheet over it repeats them, and a screen reader hears them. */

import { useRef } from "preact/hooks";
import { signal } from "./signal";

/** `say` is never a secret. It is `urgent` when the table is waiting for this player. */
export const dockMessage = signal({ say: "", urgent: false });

/** A question that the table has put to this player, while it waits for their answer. */
export const question = signal("");

/** What has gone wrong, such as a lost connection. A sheet would cover it, and so repeats it. */
export const warning = signal("");

/** An urgent message that came after this component appeared, while it lasts. */
export function useNewUrgentMessage(): string {
  const now = dockMessage.use();
  const first = useRef(now);
  return now !== first.current && now.urgent ? now.say : "";
}
