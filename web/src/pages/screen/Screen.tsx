/** The shared screen. It has no token, so it is sent only what is public. */

import "./screen.css";
import loud from "game-icon:speaker";
import quiet from "game-icon:speaker-off";
import { useEffect, useState } from "preact/hooks";
import { newId } from "../../net/link";
import { useRoom } from "../../table/context";
import { useMuted } from "../../table/sound/speaker";
import { hasVoice } from "../../table/sound/speech";
import { Button } from "../../ui/Button";
import { Connected } from "../room/Connected";
import { InPlay } from "../room/InPlay";
import { Motion } from "../room/Motion";
import { Notices } from "../room/Notices";
import { text } from "../text";
import { useFitToScreen } from "./fit";
import { JoinHere, ScreenLobby } from "./ScreenLobby";

export default function Screen({ code }: { code: string }) {
  const [voice, setVoice] = useState<string>();
  const [muted, setMuted] = useMuted();
  const voiced = hasVoice.use();
  useEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  const allow = () => {
    setMuted(false);
    setVoice(newId());
  };
  return (
    <Connected code={code} token={null} voice={voice}>
      <ScreenBody>
        {voice ? (
          <Button icon={muted ? quiet : loud} onClick={() => setMuted(!muted)}>
            {muted ? text.screen.muted : text.screen.mute}
          </Button>
        ) : (
          <Button look="gold" icon={loud} onClick={allow}>
            {text.screen.allowSound}
          </Button>
        )}
        {voice && !voiced && <p class="hint">{text.screen.noVoice}</p>}
      </ScreenBody>
    </Connected>
  );
}

function ScreenBody({ children }: { children: preact.ComponentChildren }) {
  const { table, info, game } = useRoom();
  useFitToScreen();
  return (
    <div class={table.match ? "room screen" : "room screen in-lobby"}>
      {table.match ? (
        <>
          <InPlay />
          <aside class="sidebar parchment">
            <h1>{info.title}</h1>
            <h2 class="unseen">{text.bar.record}</h2>
            <game.Sidebar />
            <div class="sidebar-foot">
              <JoinHere />
              {children}
            </div>
          </aside>
        </>
      ) : (
        <ScreenLobby>{children}</ScreenLobby>
      )}
      <Motion />
      <Notices showChat />
    </div>
  );
}
