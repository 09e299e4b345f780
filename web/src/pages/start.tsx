import { type ComponentType, render } from "preact";
import { unlockSoundAtEachTap } from "../table/sound/speaker";
import { useKeyboardAccess } from "../ui/access";
import { ignoreDoubleTaps } from "../ui/doubleTap";
import { followRemote } from "../ui/remote";
import { allowTranslation, translated } from "../ui/translation";
import { type Route, tidyAddress, useRoute } from "./route";

/** `App` is an edition's choice of page for each route. */
export function start(root: HTMLElement, App: ComponentType<Route>) {
  // An old browser runs this file too, if it can, before `gate.js` has fetched its own.
  if (root.dataset.build === "legacy" && import.meta.env.MODE !== "legacy") return;
  function Routed() {
    // Every sentence is drawn again, with its names marked.
    translated.use();
    useKeyboardAccess();
    return <App {...useRoute()} />;
  }
  tidyAddress();
  ignoreDoubleTaps();
  followRemote();
  unlockSoundAtEachTap();
  const watchForTranslation = allowTranslation(root);
  render(<Routed />, root);
  watchForTranslation();
}
