import { render } from "preact";
import { unlockSoundAtEachTap } from "../table/sound/speaker";
import { useKeyboardAccess } from "../ui/access";
import { ignoreDoubleTaps } from "../ui/doubleTap";
import { useLoaded } from "../ui/loading";
import { followRemote } from "../ui/remote";
import { allowTranslation, translated } from "../ui/translation";
import { FrontPage } from "./front/FrontPage";
import { ErrorPage } from "./outside/ErrorPage";
import { PlayerPage } from "./player/PlayerPage";
import { tidyAddress, useRoute } from "./route";
import { text } from "./text";

// Most visits need neither.
const loadPage = (page: string) =>
  page === "tv" ? import("./screen/Screen") : import("./recap/RecapPage");

export function start(root: HTMLElement) {
  // An old browser runs this file too, if it can, before `gate.js` has fetched its own.
  if (root.dataset.build === "legacy" && import.meta.env.MODE !== "legacy") return;
  tidyAddress();
  ignoreDoubleTaps();
  followRemote();
  unlockSoundAtEachTap();
  const watchForTranslation = allowTranslation(root);
  render(<App />, root);
  watchForTranslation();
}

function App() {
  // Every sentence is drawn again, with its names marked.
  translated.use();
  const { page, code, ticket } = useRoute();
  const loaded = useLoaded(page === "tv" || page === "recap" ? page : undefined, loadPage);
  useKeyboardAccess();
  if (page === "front") return <FrontPage />;
  if (page === "r") return <PlayerPage key={code} code={code} ticket={ticket} />;
  if (loaded instanceof Error) return <ErrorPage why={text.unreachable} />;
  return loaded ? <loaded.default key={code} code={code} /> : null;
}
