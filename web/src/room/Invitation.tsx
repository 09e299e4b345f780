import tv from "game-icon:tv";
import { useRef, useState } from "preact/hooks";
import { describeInvite, roomUrl } from "../net/api";
import { urlOf } from "../route";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useLoaded } from "../ui/loading";
import { useMoment } from "../ui/timing";
import { useRoom } from "./context";

export function useInvite() {
  const { code } = useRoom().table;
  const invite = useLoaded(code, describeInvite);
  const told = invite instanceof Error ? undefined : invite;
  // If the server cannot say, the address in use is still a true one.
  const url = told?.url ?? urlOf(`r/${code}`);
  return { url, reach: told?.reach, address: url.replace(/^https?:\/\/|\/r\/\w+$/g, "") };
}

export function Invitation() {
  const { code, controls } = useRoom().table;
  const { url, reach, address } = useInvite();
  const [shown, setShown] = useState(false);
  const [copies, setCopies] = useState(0);
  const justCopied = useMoment(copies, 2000);
  const field = useRef<HTMLInputElement>(null);
  if (controls.hide_code && !shown) {
    return <Button onClick={() => setShown(true)}>{text.invite.show}</Button>;
  }

  const copy = () => {
    field.current?.select();
    // The clipboard API is withheld on plain HTTP. Failing this, the link is left selected.
    if (document.execCommand("copy")) setCopies(copies + 1);
  };

  return (
    <div class="invitation">
      <img src={roomUrl(code, "/qr.svg").href} alt={text.invite.qr} />
      <p>
        {text.invite.scan} <b>{address}</b>
        <strong class="code">{code}</strong>
      </p>
      <div class="link">
        <input ref={field} readOnly value={url} aria-label={text.invite.link} />
        <Button onClick={copy}>{justCopied ? text.invite.copied : text.invite.copy}</Button>
      </div>
      <p class="hint">{reach && text.invite.reach[reach]}</p>
      <a class="button plain" href={urlOf(`tv/${code}`)} target="_blank" rel="noreferrer">
        <Icon path={tv} />
        {text.screen.show}
      </a>
      <p class="hint">{text.screen.orType}</p>
    </div>
  );
}
