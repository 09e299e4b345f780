import "../../table/room.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Command, Link, UNLINKED } from "../../net/link";
import type { Goodbye } from "../../net/protocol.gen";
import { socketTo } from "../../net/socket";
import { loadGame } from "../../table/catalog";
import { describe, RoomContext } from "../../table/context";
import { useSpeaks } from "../../table/sound/speaker";
import { useLoaded } from "../../ui/loading";
import { ErrorPage } from "../outside/ErrorPage";
import { useHiddenAddress } from "../route";
import { text } from "../text";
import { Claiming } from "./Claiming";

interface Props {
  code: string;
  /** Null for a screen that shows only what is public. */
  token: string | null;
  voice?: string;
  onGoodbye?: (goodbye: Goodbye) => void;
  children: ComponentChildren;
}

/** Gives its children the room, once it is there. */
export function Connected({ code, token, voice, onGoodbye, children }: Props) {
  const { view, goodbye, claim, ...link } = useLink(code, token, voice);
  const game = useLoaded(view?.table.game, loadGame);
  const speaks = useSpeaks(view, voice);
  useHiddenAddress(code, view?.table.controls.hide_code);
  useEffect(() => void (goodbye && onGoodbye?.(goodbye)), [goodbye, onGoodbye]);

  if (goodbye) {
    const retry = goodbye.reason === "replaced" ? text.join.playHere : undefined;
    return <ErrorPage why={goodbye.error} retry={retry} />;
  }
  if (claim) {
    const withdraw = () => link.send({ type: "leave" });
    return <Claiming claim={claim} now={link.now} onWithdraw={withdraw} />;
  }
  if (game instanceof Error) return <ErrorPage why={text.unreachable} />;
  if (!view || !game) return <p class="loading">{text.link.connecting}</p>;
  return (
    <RoomContext.Provider value={describe(view, { ...link, game, speaks })}>
      {children}
    </RoomContext.Provider>
  );
}

function useLink(code: string, token: string | null, voice: string | undefined) {
  const [state, setState] = useState(UNLINKED);
  const link = useRef<Link | null>(null);
  useEffect(() => {
    // The old view stays up while a screen reconnects to offer its voice.
    const opened = new Link(socketTo(code), code, { token, voice }, (next) =>
      setState((old) => ({ ...next, view: next.view ?? old.view })),
    );
    link.current = opened;
    return () => opened.close();
  }, [code, token, voice]);
  const now = () => (link.current as Link).now();
  return { ...state, now, send: (command: Command) => (link.current as Link).send(command) };
}
