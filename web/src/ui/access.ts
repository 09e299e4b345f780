/** What a keyboard needs from a page whose screens come and go by themselves. */

import { useEffect } from "preact/hooks";

const SCROLLERS = ".stage, .lines, [role=log], .sheet-body";
// In the order that a turn is taken. A game marks what can be picked on its board.
const NEXT = [
  "[data-pick]:enabled",
  ".dock .row .gold:enabled, .dock .row .wax:enabled",
  ".dock .row button:enabled",
];

export function useKeyboardAccess() {
  useEffect(() => {
    // Only someone who steers by keyboard is given the focus. For someone who is typing words, the
    // next space would press a button.
    let steering = false;
    const byKey = ({ key, target }: KeyboardEvent) => {
      const onControl = target instanceof Element && target.matches("button, a");
      steering = key === "Tab" || (onControl ? !/^\S$/.test(key) : steering && key.length > 1);
    };
    const byPointer = () => {
      steering = false;
    };
    const mend = () => {
      // Safari does not let a keyboard reach a scrolling box by itself.
      for (const box of document.querySelectorAll<HTMLElement>(SCROLLERS)) {
        if (!box.hasAttribute("tabindex")) box.tabIndex = 0;
      }
      const focused = document.activeElement;
      if (!steering || (focused !== document.body && !focused?.matches(":disabled"))) return;
      const next = NEXT.map((wanted) => document.querySelector<HTMLElement>(wanted));
      next.find(Boolean)?.focus();
    };
    const observer = new MutationObserver(mend);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    addEventListener("keydown", byKey);
    addEventListener("pointerdown", byPointer);
    mend();
    return () => {
      observer.disconnect();
      removeEventListener("keydown", byKey);
      removeEventListener("pointerdown", byPointer);
    };
  }, []);
}
