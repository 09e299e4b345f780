import "./outside.css";
import mask from "game-icon:duality-mask";
import type { ComponentChildren } from "preact";
import { POCKET } from "../../net/edition";
import { ROOT } from "../../net/urls";
import { Icon } from "../../ui/Icon";
import { text } from "../text";

/** The frame of every page outside a room. */
export function PageFrame({ children }: { children: ComponentChildren }) {
  return (
    <main class="page-frame">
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
        {!POCKET && (
          <>
            {" "}
            · <a href={`${ROOT}club`}>{text.importClub}</a>
          </>
        )}
      </footer>
    </main>
  );
}
