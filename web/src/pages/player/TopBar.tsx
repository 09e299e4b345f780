import bubble from "game-icon:chat-bubble";
import menu from "game-icon:hamburger-menu";
import gate from "game-icon:medieval-gate";
import notes from "game-icon:notebook";
import book from "game-icon:open-book";
import quill from "game-icon:quill-ink";
import { useEffect, useState } from "preact/hooks";
import { POCKET } from "../../net/edition";
import { useRoom } from "../../table/context";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { isTyping } from "../../ui/typing";
import { Chat } from "../room/Chat";
import { Invitation } from "../room/Invitation";
import { go } from "../route";
import { text } from "../text";
import { RoomMenu } from "./RoomMenu";

type Panel = "invite" | "record" | "notes" | "chat" | "rules" | "menu";

/** The code, the record, the chat and the rules: each is always one tap away. */
export function TopBar({ wide }: { wide: boolean }) {
  const { table, chat, info, game, sharing } = useRoom();
  const [open, setOpen] = useState<Panel | null>(null);
  const latest = chat.at(-1)?.number ?? 0;
  const [read, setRead] = useState(latest);
  useEffect(() => void ((wide || open === "chat") && setRead(latest)), [wide, open, latest]);
  // Whatever was open would hide the start or the end of a game.
  useEffect(() => void (isTyping() || setOpen(null)), [table.match?.number]);

  const tab = (panel: Panel, icon: string, unread = 0) => (
    <button type="button" class="tab" onClick={() => setOpen(panel)}>
      <Icon path={icon} />
      {text.bar[panel]}
      {unread > 0 && (
        <span class="badge" role="img" aria-label={text.bar.unread(unread)}>
          {unread}
        </span>
      )}
    </button>
  );
  const titles = {
    ...text.bar,
    invite: text.invite.title,
    rules: info.title,
    menu: text.menu.title,
  };

  return (
    <header class="top-bar">
      {POCKET ? (
        <button type="button" class="tab" onClick={() => go("")}>
          <Icon path={gate} />
          {text.bar.home}
        </button>
      ) : (
        <button type="button" class="tab room-code" onClick={() => setOpen("invite")}>
          <b class="code">{table.controls.hide_code ? text.hiddenCode : table.code}</b>
          {text.bar.invite}
        </button>
      )}
      <h1 class={wide ? "" : "unseen"}>{info.title}</h1>
      <nav>
        {!wide && table.match && tab("record", quill)}
        {table.match && !sharing?.flat && tab("notes", notes)}
        {!wide && tab("chat", bubble, latest - read)}
        {tab("rules", book)}
        {tab("menu", menu)}
      </nav>
      {open && (
        <Sheet title={titles[open]} onClose={() => setOpen(null)}>
          {open === "invite" && <Invitation />}
          {open === "record" && table.match && <game.Record />}
          {open === "notes" && table.match && <game.Notes />}
          {open === "chat" && <Chat />}
          {open === "rules" && <game.Rules />}
          {open === "menu" && <RoomMenu onClose={() => setOpen(null)} />}
        </Sheet>
      )}
    </header>
  );
}
