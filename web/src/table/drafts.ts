/** What a player has entered and not yet sent. It outlasts a reload, and stays in its own room. */

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Draft } from "../net/protocol.gen";
import { signal } from "../ui/signal";
import { recall, remember, useStored } from "../ui/stored";
import { useRoom } from "./context";

type Drafts = Record<string, { scope: string; value: unknown }>;

const KEY = "drafts.1";
const MOST_KEPT = 300;
const SETTLES_MS = 100;

/** The draft called `name`, which is dropped when `scope` changes. */
export function useDraft<T>(name: string, scope: string, initial: T): [T, (value: T) => void] {
  const { table, you, sharing } = useRoom();
  // What a sharer entered in secret must not show once the device is flat.
  const key = `${table.code} ${sharing?.flat ? "flat" : you?.id} ${name}`;
  const kept = useStored<Drafts>(KEY, {})[0][key];
  const keep = (value: T) => {
    const others = Object.entries(recall<Drafts>(KEY, {})).filter(([each]) => each !== key);
    remember(KEY, { ...Object.fromEntries(others.slice(-MOST_KEPT)), [key]: { scope, value } });
  };
  return [kept?.scope === scope ? (kept.value as T) : initial, keep];
}

/** Something drawn by chance once in each `scope`. A reload does not draw it again. */
export function useDrawnOnce<T>(name: string, scope: string, draw: () => T): T {
  const [kept, keep] = useDraft<T | null>(name, scope, null);
  const drawn = useMemo(draw, [scope]);
  useLayoutEffect(() => void (kept === null && keep(drawn)), [scope]);
  return kept ?? drawn;
}

/** The prompt for which the server holds a complete draft, if there is one. */
export const draftedPrompt = signal<string | undefined>(undefined);

/** Tells the server what to play if time runs out. `choice` is null while it is incomplete. */
export function useDraftOnServer(prompt: string | undefined, choice: Draft["choice"] | null) {
  const { table, connected, tell } = useRoom();
  const match = table.match?.number ?? 0;
  const held = useRef(false);
  useEffect(() => {
    if (!prompt || !connected || !(choice || held.current)) return;
    // A slider gives many values a second.
    const timer = setTimeout(() => {
      tell({ type: "draft", match, prompt, choice: choice ?? {} });
      held.current = Boolean(choice);
      draftedPrompt.set(choice ? prompt : undefined);
    }, SETTLES_MS);
    return () => clearTimeout(timer);
  }, [match, prompt, connected, JSON.stringify(choice)]);
}
