import { useLayoutEffect, useRef } from "preact/hooks";

const NEAR_ENOUGH = 40;

const sizeOf = (list: Element) => `${list.clientWidth} ${list.clientHeight}`;

/**
 * A ref for a scrolling list, which follows its end unless the reader has scrolled back.
 *
 * `content` changes when the list does. It follows again whenever `restart` changes.
 */
export function useFollowEnd<T extends HTMLElement>(content: unknown, restart?: unknown) {
  const ref = useRef<T>(null);
  const state = useRef({ following: true, size: "", restart }).current;

  const settle = () => {
    const list = ref.current;
    if (!list) return;
    state.size = sizeOf(list);
    if (state.following) list.scrollTop = list.scrollHeight;
  };
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const onScroll = () => {
      // Turning the phone, or raising its keyboard, scrolls the list too.
      if (sizeOf(list) !== state.size) return;
      state.following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_ENOUGH;
    };
    const resizes = new ResizeObserver(settle);
    resizes.observe(list);
    list.addEventListener("scroll", onScroll);
    return () => {
      resizes.disconnect();
      list.removeEventListener("scroll", onScroll);
    };
  }, [Boolean(content)]);
  useLayoutEffect(() => {
    state.following ||= state.restart !== restart;
    state.restart = restart;
    settle();
  }, [content, restart]);
  return ref;
}
