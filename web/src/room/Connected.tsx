import "./room.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { loadGame } from "../games";
import { type Command, Link, UNLINKED } from "../net/link";
import type { Goodbye } from "../net/protocol.gen";
import { useHiddenAddress } from "../route";
import { useSpeaks } from "../sound/speaker";
import { text } from "../text";
import { useLoaded } from "../ui/loading";
import { Claiming } from "./Claiming";
import { describe, RoomContext } from "./context";
import { TurnedAway } from "./TurnedAway";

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
    const retry = goodbye.reason === "replaced" ? text.door.playHere : undefined;
    return <TurnedAway why={goodbye.error} retry={retry} />;
  }
  if (claim) {
    const withdraw = () => link.send({ type: "leave" });
    return <Claiming claim={claim} now={link.now} onWithdraw={withdraw} />;
  }
  if (game instanceof Error) return <TurnedAway why={text.unreachable} />;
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
    const opened = new Link(code, { token, voice }, (next) =>
      setState((old) => ({ ...next, view: next.view ?? old.view })),
    );
    link.current = opened;
    return () => opened.close();
  }, [code, token, voice]);
  const now = () => (link.current as Link).now();
  return { ...state, now, send: (command: Command) => (link.current as Link).send(command) };
}
