import { useEffect, useRef, useState } from "preact/hooks";
import { describeInvite, roomUrl } from "../net/api";
import type { Invite } from "../net/protocol.gen";
import { text } from "../text";
import { Button } from "../ui/Button";
import { useMoment } from "../ui/timing";
import { useRoom } from "./context";

export function Invitation() {
  const { code } = useRoom().table;
  const [invite, setInvite] = useState<Invite>();
  const [copies, setCopies] = useState(0);
  const justCopied = useMoment(copies, 2000);
  const field = useRef<HTMLInputElement>(null);
  // If the server cannot say, the address in use is still a true one.
  const here: Invite = { url: location.href.replace("/tv/", "/r/"), reach: "network" };
  useEffect(() => void describeInvite(code).then(setInvite, () => {}), [code]);
  const { url, reach } = invite ?? here;

  const copy = () => {
    field.current?.select();
    // The clipboard API is withheld on plain HTTP. Failing this, the link is left selected.
    if (document.execCommand("copy")) setCopies(copies + 1);
  };

  return (
    <div class="invitation">
      <img src={roomUrl(code, "/qr.svg").href} alt={text.invite.qr} />
      <p>
        {text.invite.scan} <b>{url.replace(/^https?:\/\/|\/r\/\w+$/g, "")}</b>
        <strong class="code">{code}</strong>
      </p>
      <div class="link">
        <input ref={field} readOnly value={url} aria-label={text.invite.link} />
        <Button onClick={copy}>{justCopied ? text.invite.copied : text.invite.copy}</Button>
      </div>
      <p class="hint">{invite && text.invite.reach[reach]}</p>
    </div>
  );
}
