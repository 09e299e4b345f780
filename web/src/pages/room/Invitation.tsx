import tv from "game-icon:tv";
import { useState } from "preact/hooks";
import { describeInvite, roomUrl } from "../../net/api";
import { urlOf } from "../../net/urls";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { CopyLink } from "../../ui/CopyLink";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/loading";
import { text } from "../text";

export function useInvite() {
  const { code } = useRoom().table;
  const invite = useLoaded(code, describeInvite);
  const told = invite instanceof Error ? undefined : invite;
  // If the server cannot say, the address in use is still a true one.
  const url = told?.url ?? urlOf(`r/${code}`);
  return { url, reach: told?.reach, address: url.replace(/^https?:\/\/|\/r\/\w+$/g, "") };
}

export function Invitation() {
  const { code, controls, locked } = useRoom().table;
  const { url, reach, address } = useInvite();
  const [shown, setShown] = useState(false);
  if (controls.hide_code && !shown) {
    return <Button onClick={() => setShown(true)}>{text.invite.show}</Button>;
  }

  return (
    <div class="invitation">
      <img src={roomUrl(code, "/qr.svg").href} alt={text.invite.qr} />
      <p>
        {text.invite.scan} <b>{address}</b>
        <strong class="code">{code}</strong>
      </p>
      <CopyLink url={url} label={text.invite.link} />
      {locked && <p class="problem">{text.invite.locked}</p>}
      <p class="hint">{reach && text.invite.reach[reach]}</p>
      <a class="button plain" href={urlOf(`tv/${code}`)} target="_blank" rel="noreferrer">
        <Icon path={tv} />
        {text.screen.show}
      </a>
      <p class="hint">{text.screen.orType}</p>
    </div>
  );
}
