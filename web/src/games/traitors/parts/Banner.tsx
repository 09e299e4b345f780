import pot from "game-icon:cauldron";
import { Countdown } from "../../../room/Countdown";
import { Icon } from "../../../ui/Icon";
import { useTraitors } from "../game";
import { stageName, text } from "../text";

/** Where the game has got to, the time left, and the pot. */
export function Banner() {
  const { public: table } = useTraitors();
  return (
    <header class="banner">
      <h2 aria-live="polite">{stageName(table)}</h2>
      <Countdown />
      <span class="pot">
        <Icon path={pot} />
        {text.pot} <b key={table.pot}>{table.pot}</b>
      </span>
    </header>
  );
}
