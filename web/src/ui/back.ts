/**
 * The browser's Back goes to whatever last asked for it, such as an open sheet.
 *
 * Each asker needs a history entry for Back to use up. One that is left over, when a sheet is closed
 * by a tap, serves the next asker: taking it out would race with whatever the tap does next.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

const askers: (() => void)[] = [];

const depth = (): number => history.state?.depth ?? 0;

let depthBefore = depth();

function ensureEntries() {
  while (depth() < askers.length) history.pushState({ ...history.state, depth: depth() + 1 }, "");
  depthBefore = depth();
}

addEventListener("popstate", ({ isTrusted }) => {
  // Following a link that only adds a `#` raises this event too.
  const wentBack = isTrusted && depth() < depthBefore && !location.hash;
  depthBefore = depth();
  if (!wentBack) return;
  const asker = askers.at(-1);
  if (asker) asker();
  // That entry was left over, and nobody wants it.
  else history.back();
});

export function useBack(onBack: () => void) {
  const latest = useRef(onBack);
  latest.current = onBack;
  useLayoutEffect(() => {
    const asker = () => latest.current();
    askers.push(asker);
    ensureEntries();
    return () => void askers.splice(askers.indexOf(asker), 1);
  }, []);
}
