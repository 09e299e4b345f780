import pot from "game-icon:cauldron";
import { useRef } from "preact/hooks";
import { Countdown } from "../../../room/Countdown";
import { useRoom } from "../../../room/context";
import { Icon } from "../../../ui/Icon";
import { useMoment } from "../../../ui/timing";
import { useTraitors } from "../game";
import { stageName, text } from "../text";

/** Where the game has got to, the time left, and the pot. */
export function Banner() {
  const { public: table } = useTraitors();
  return (
    <header class="banner">
      <h2 aria-live="polite">{stageName(table)}</h2>
      <Countdown />
      <Missed />
      <span class="pot">
        <Icon path={pot} />
        {text.pot} <b key={table.pot}>{table.pot}</b>
      </span>
    </header>
  );
}

/** Says so when a step ends while this player was still being asked. */
function Missed() {
  const { public: table, offered } = useTraitors();
  const { busy } = useRoom();
  const last = useRef({ step: table.step, asked: false, misses: 0 }).current;
  if (last.step !== table.step && last.asked) last.misses += 1;
  last.step = table.step;
  last.asked = !busy && ["seal", "vote", "murder", "write"].some((kind) => offered(kind));
  if (!useMoment(last.misses, 3000)) return null;
  return (
    <div class="notices" role="status">
      <p class="notice warning">{text.missed}</p>
    </div>
  );
}
