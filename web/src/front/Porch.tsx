import "./front.css";
import mask from "game-icon:duality-mask";
import type { ComponentChildren } from "preact";
import { ROOT } from "../route";
import { text } from "../text";
import { Icon } from "../ui/Icon";

/** The frame of every page outside a room. */
export function Porch({ children }: { children: ComponentChildren }) {
  return (
    <main class="porch">
      <header>
        <span class="seal">
          <Icon path={mask} />
        </span>
        <h1>{text.product}</h1>
        <p>{text.tagline}</p>
      </header>
      {children}
      <footer>
        {text.credits} <a href={`${ROOT}assets/licences.txt`}>{text.licences}</a>
      </footer>
    </main>
  );
}
