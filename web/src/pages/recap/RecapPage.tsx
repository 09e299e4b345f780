/** A finished game with every secret open, for anyone who has its link. */

import "../../table/room.css";
import "../../table/replay.css";
import gate from "game-icon:medieval-gate";
import save from "game-icon:scroll-unfurled";
import { readRecap, recapFile } from "../../net/api";
import { ROOT } from "../../net/urls";
import { coverOf } from "../../table/catalog";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/loading";
import { ErrorPage } from "../outside/ErrorPage";
import { text } from "../text";

async function load(link: string) {
  const recap = await readRecap(link);
  return { recap, Story: (await coverOf(recap.game).loadRecap()).default };
}

export default function RecapPage({ code: link }: { code: string }) {
  const loaded = useLoaded(link, load);
  if (loaded instanceof Error) return <ErrorPage why={loaded.message} />;
  if (!loaded) return null;
  const { recap, Story } = loaded;
  return (
    <div class="room recap">
      <header class="top-bar">
        {/* A room opens its recaps in a new tab. Any other tab stays open, and goes home. */}
        <a class="tab" href={ROOT} onClick={() => window.close()}>
          <Icon path={gate} />
          {text.recap.home}
        </a>
        <h1>{text.recap.title}</h1>
        <a
          class="tab"
          href={recapFile(link).href}
          download={`turncoat-${recap.game}-${link.slice(0, 6)}.json`}
        >
          <Icon path={save} />
          {text.recap.download}
        </a>
      </header>
      <main>
        <Story recap={recap as never} />
      </main>
    </div>
  );
}
