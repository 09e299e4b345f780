import { useEffect } from "preact/hooks";
import { renamePlace } from "../../net/places";
import { useRoom } from "../../table/context";
import { useWide } from "../../ui/useWide";
import { Lobby } from "../lobby/Lobby";
import { useArrival } from "../room/arrival";
import { Chat } from "../room/Chat";
import { InPlay } from "../room/InPlay";
import { Motion } from "../room/Motion";
import { Notices } from "../room/Notices";
import { useTurnAlert } from "../room/turnAlert";
import { text } from "../text";
import { BackGuard } from "./BackGuard";
import { TopBar } from "./TopBar";

/** A player's page. */
export function RoomPage() {
  const { table, game, me } = useRoom();
  const { match } = table;
  const wide = useWide();
  useEffect(() => void (me && renamePlace(table.code, me.name)), [table.code, me?.name]);
  useTurnAlert();
  if (useArrival()) return <p class="loading">{text.link.connecting}</p>;
  return (
    <div class={wide ? "room wide" : "room"}>
      <TopBar wide={wide} />
      <BackGuard />
      <Motion />
      {match ? (
        <InPlay />
      ) : (
        <main>
          <Lobby />
        </main>
      )}
      {wide && (
        <aside class="parchment">
          {match && (
            <section>
              <h2>{text.bar.record}</h2>
              <game.Record />
            </section>
          )}
          <section>
            <h2>{text.bar.chat}</h2>
            <Chat />
          </section>
        </aside>
      )}
      <Notices showChat={!wide} />
    </div>
  );
}
