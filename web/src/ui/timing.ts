import { useEffect, useMemo, useRef, useState } from "preact/hooks";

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

/** A ref for a scrolling list, which follows its end unless the reader has scrolled back. */
export function useFollowEnd<T extends HTMLElement>(length: number) {
  const list = useRef<T>(null);
  const lastHeight = useRef(0);
  useEffect(() => {
    const element = list.current;
    if (!element || !length) return;
    const wasAtEnd = element.scrollTop + element.clientHeight >= lastHeight.current - 40;
    if (wasAtEnd) element.scrollTop = element.scrollHeight;
    lastHeight.current = element.scrollHeight;
  }, [length]);
  return list;
}
