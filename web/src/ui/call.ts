/** The dock's words outlive the dock: a sheet over it repeats them, and a screen reader hears them. */

import { useRef } from "preact/hooks";
import { signal } from "./signal";

/** `say` is never a secret. It is `urgent` when the table is waiting for this player. */
export const call = signal({ say: "", urgent: false });

/** A call that was made after this component appeared, while it lasts. */
export function useNewCall(): string {
  const now = call.use();
  const first = useRef(now);
  return now !== first.current && now.urgent ? now.say : "";
}
