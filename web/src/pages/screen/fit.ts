import { useEffect } from "preact/hooks";

const SMALLEST = 0.45;
const STEP = 0.03;

function overflowAt(stage: HTMLElement, scale: number): number {
  stage.style.setProperty("--fit", scale.toFixed(2));
  return stage.scrollHeight - stage.clientHeight;
}

function fitStage(stage: HTMLElement) {
  if (overflowAt(stage, 1) <= 2) return;
  // What still overflows at the smallest, such as the tail of a letter, is no reason to shrink.
  const allowed = overflowAt(stage, SMALLEST) + 2;
  let scale = 1;
  while (overflowAt(stage, scale) > allowed && scale > SMALLEST) scale -= STEP;
}

/** Nobody scrolls a television, so whatever is too tall is drawn smaller. */
export function useFitToScreen() {
  useEffect(() => {
    const fit = () => document.querySelectorAll<HTMLElement>(".screen .stage").forEach(fitStage);
    const observer = new MutationObserver(fit);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    // A thing that is stamped in is larger for a moment than it will be.
    addEventListener("animationend", fit);
    addEventListener("resize", fit);
    document.fonts.addEventListener("loadingdone", fit);
    fit();
    return () => {
      observer.disconnect();
      removeEventListener("animationend", fit);
      removeEventListener("resize", fit);
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, []);
}
