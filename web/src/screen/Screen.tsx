/** The shared screen. It has no token, so it is sent only what is public. */

import "./screen.css";
import loud from "game-icon:speaker";
import quiet from "game-icon:speaker-off";
import { useEffect, useState } from "preact/hooks";
import { newId } from "../net/link";
import { Connected } from "../room/Connected";
import { useRoom } from "../room/context";
import { InPlay } from "../room/InPlay";
import { Motion } from "../room/Motion";
import { Notices } from "../room/Notices";
import { useMuted } from "../sound/speaker";
import { text } from "../text";
import { Button } from "../ui/Button";
import { useFitToScreen } from "./fit";
import { Gathering, JoinHere } from "./Gathering";

export default function Screen({ code }: { code: string }) {
  const [voice, setVoice] = useState<string>();
  const [muted, setMuted] = useMuted();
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
      <Show>
        {voice ? (
          <Button icon={muted ? quiet : loud} onClick={() => setMuted(!muted)}>
            {muted ? text.screen.muted : text.screen.mute}
          </Button>
        ) : (
          <Button look="gold" icon={loud} onClick={allow}>
            {text.screen.allowSound}
          </Button>
        )}
      </Show>
    </Connected>
  );
}

function Show({ children }: { children: preact.ComponentChildren }) {
  const { table, info, game } = useRoom();
  useFitToScreen();
  return (
    <div class={table.match ? "room screen" : "room screen gathered"}>
      {table.match ? (
        <>
          <InPlay />
          <aside class="rail parchment">
            <h1>{info.title}</h1>
            <h2 class="unseen">{text.bar.record}</h2>
            <game.Rail />
            <div class="rail-foot">
              <JoinHere />
              {children}
            </div>
          </aside>
        </>
      ) : (
        <Gathering>{children}</Gathering>
      )}
      <Motion />
      <Notices showChat />
    </div>
  );
}
