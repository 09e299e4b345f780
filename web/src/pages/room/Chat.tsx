import { useState } from "preact/hooks";
import type { ChatLine } from "../../net/protocol.gen";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { Crest } from "../../ui/Crest";
import { useFollowEnd } from "../../ui/timing";
import { text } from "../text";

const LONGEST = 500;

// Outlives the panel, which must be closed to take a turn.
let unsent = "";

export function ChatMessage({ line }: { line: ChatLine }) {
  return (
    <>
      <Crest of={line} />
      <span>
        <bdi class="speaker">{line.name}</bdi> <bdi>{line.text}</bdi>
      </span>
    </>
  );
}

export function Chat() {
  const { chat, table, you, me, isHost, send } = useRoom();
  const [draft, setDraft] = useState(unsent);
  unsent = draft;
  const closed = table.controls.mute_watchers && you?.seat === null && !isHost;
  const muted = me?.muted ? text.chat.mutedYou : closed && text.chat.muted;
  const list = useFollowEnd<HTMLDivElement>(chat.length);

  const submit = async (event: Event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    if (!(await send({ type: "chat", text: draft }))) setDraft((typed) => typed || draft);
  };

  return (
    <div class="chat">
      <div ref={list} class="lines" role="log">
        {!chat.length && <p class="hint">{text.chat.empty}</p>}
        {chat.map((line) => (
          <p key={line.number} class="line">
            <ChatMessage line={line} />
          </p>
        ))}
      </div>
      {table.seats.some(({ bot }) => bot) && <p class="hint">{text.chat.botsCannotRead}</p>}
      {table.match?.step?.silent && <p class="problem">{text.chat.silent}</p>}
      {muted && <p class="problem">{muted}</p>}
      {you && !muted && (
        <form onSubmit={submit}>
          <input
            value={draft}
            aria-label={text.chat.label}
            placeholder={text.chat.placeholder}
            maxLength={LONGEST}
            enterkeyhint="send"
            autocomplete="off"
            dir="auto"
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <Button look="wax">{text.chat.send}</Button>
        </form>
      )}
    </div>
  );
}
