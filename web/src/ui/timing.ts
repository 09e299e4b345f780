import { useEffect, useMemo, useState } from "preact/hooks";

/** True for a while after `cause` changes, but not for the cause that the page opened with. */
export function useMoment(cause: unknown, milliseconds: number): boolean {
  const [spent, setSpent] = useState(cause);
  useEffect(() => {
    const timer = setTimeout(() => setSpent(cause), milliseconds);
    return () => clearTimeout(timer);
  }, [cause, milliseconds]);
  return cause !== spent;
}

/** How many of the `beats`, in milliseconds, have passed since `playing` became true. */
export function useBeats(playing: boolean, beats: number[]): number {
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    setPassed(0);
    if (!playing) return;
    const timers = beats.map((at, index) => setTimeout(() => setPassed(index + 1), at));
    return () => timers.forEach(clearTimeout);
  }, [playing, beats]);
  return playing ? passed : 0;
}

/** How many of `count` things have been shown, one after another. */
export function useOneByOne(count: number, everyMs: number): number {
  const beats = useMemo(
    () => Array.from({ length: count }, (_, n) => (n + 1) * everyMs),
    [count, everyMs],
  );
  return useBeats(true, beats);
}
