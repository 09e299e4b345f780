/** The dock says when the table calls on this player, so that a sheet lying over it can too. */

import { useEffect, useState } from "preact/hooks";

const listeners = new Set<(call: string) => void>();

export function useCalling(call: string) {
  useEffect(() => {
    for (const tell of listeners) tell(call);
  }, [call]);
}

/** A call that was made after this component appeared, while it lasts. */
export function useNewCall(): string {
  const [call, setCall] = useState("");
  useEffect(() => {
    listeners.add(setCall);
    return () => void listeners.delete(setCall);
  }, []);
  return call;
}
