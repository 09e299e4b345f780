import "./room.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { coverOf, type GameModule } from "../games";
import { Lobby } from "../lobby/Lobby";
import { type Command, Link, UNLINKED } from "../net/link";
import type { Goodbye } from "../net/protocol.gen";
import { text } from "../text";
import { useWide } from "../ui/useWide";
import { Chat } from "./Chat";
import { describe, RoomContext } from "./context";
import { Notices } from "./Notices";
import { TopBar } from "./TopBar";
import { TurnedAway } from "./TurnedAway";

interface Props {
  code: string;
  /** Null for a screen that shows only what is public. */
  token: string | null;
  onGoodbye?: (goodbye: Goodbye) => void;
}

export function RoomPage({ code, token, onGoodbye }: Props) {
  const { view, connected, busy, refused, goodbye, now, send } = useLink(code, token);
  const game = useGame(view?.table.game);
  const wide = useWide();
  useEffect(() => void (goodbye && onGoodbye?.(goodbye)), [goodbye, onGoodbye]);

  if (goodbye) {
    const retry = goodbye.reason === "replaced" ? text.door.playHere : undefined;
    return <TurnedAway why={goodbye.error} retry={retry} />;
  }
  if (game instanceof Error) return <TurnedAway why={text.unreachable} />;
  if (!view || !game) return <p class="loading">{text.link.connecting}</p>;

  const { match } = view.table;
  return (
    <RoomContext.Provider value={describe(view, { game, busy, now, send })}>
      <div class={wide ? "room wide" : "room"}>
        <TopBar wide={wide} />
        <main data-step={match?.step?.id}>
          {match ? <game.Board key={match.number} /> : <Lobby />}
        </main>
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
        <Notices connected={connected} refused={refused} showChat={!wide} />
      </div>
    </RoomContext.Provider>
  );
}

function useLink(code: string, token: string | null) {
  const [state, setState] = useState(UNLINKED);
  const link = useRef<Link | null>(null);
  useEffect(() => {
    const opened = new Link(code, token, setState);
    link.current = opened;
    return () => opened.close();
  }, [code, token]);
  const now = () => (link.current as Link).now();
  return { ...state, now, send: (command: Command) => (link.current as Link).send(command) };
}

/** A game's screens, fetched when the room first needs them. */
function useGame(id: string | undefined): GameModule | Error | undefined {
  const [loaded, setLoaded] = useState<Record<string, GameModule | Error>>({});
  useEffect(() => {
    if (!id) return;
    const keep = (game: GameModule | Error) => setLoaded((all) => ({ ...all, [id]: game }));
    coverOf(id)
      .load()
      .then((module) => keep(module.default), keep);
  }, [id]);
  return id ? loaded[id] : undefined;
}
