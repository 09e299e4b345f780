/** What this browser remembers. Where storage is blocked or full, it lasts as long as the page. */

import { useEffect, useState } from "preact/hooks";

const unsaved = new Map<string, unknown>();
const listeners = new Set<(changes: number) => void>();
let changes = 0;

export function recall<T>(key: string, otherwise: T): T {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`turncoat.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember<T>(key: string, value: T) {
  try {
    localStorage.setItem(`turncoat.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
  changes += 1;
  for (const tell of listeners) tell(changes);
}

export function useStored<T>(key: string, otherwise: T): [T, (value: T) => void] {
  const [, refresh] = useState(0);
  useEffect(() => {
    listeners.add(refresh);
    return () => void listeners.delete(refresh);
  }, []);
  return [recall(key, otherwise), (value) => remember(key, value)];
}
