import { useEffect } from "preact/hooks";

const SMALLEST = 0.45;

/** Nobody scrolls a television, so whatever is too tall is drawn smaller. */
export function useFitToScreen() {
  useEffect(() => {
    const fit = () => {
      for (const stage of document.querySelectorAll<HTMLElement>(".screen .stage")) {
        let scale = 1;
        do {
          stage.style.setProperty("--fit", String(scale));
          scale -= 0.04;
        } while (stage.scrollHeight > stage.clientHeight + 2 && scale >= SMALLEST);
      }
    };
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
