import phone from "game-icon:smartphone";
import { useState } from "preact/hooks";
import { makeSeatLink } from "../../net/api";
import { POCKET } from "../../net/edition";
import type { MemberView, SeatLink } from "../../net/protocol.gen";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { isolated } from "../../ui/names";
import { QrCode } from "../../ui/QrCode";
import { text } from "../text";

const bringIntoView = (shown: Element | null) => shown?.scrollIntoView({ block: "nearest" });

/** A link and QR code that carry this device's seats, or one `sharer`'s, to another, with no vote. */
export function MoveSeat({ sharer }: { sharer?: MemberView }) {
  const { table, sharing } = useRoom();
  const whole = sharing ? text.sharers.moveAll : text.move.offer;
  const [link, setLink] = useState<SeatLink | Error>();
  if (POCKET) return null;
  if (!link || link instanceof Error) {
    return (
      <>
        <Button
          icon={phone}
          onClick={() => makeSeatLink(table.code, sharer?.id).then(setLink, setLink)}
        >
          {sharer ? text.sharers.move(isolated(sharer.name)) : whole}
        </Button>
        {link && (
          <p class="problem" role="alert">
            {link.message}
          </p>
        )}
      </>
    );
  }
  return (
    <div class="invitation seat-link" ref={bringIntoView}>
      <QrCode rows={link.qr} label={text.move.qr} />
      <p>
        <b>{text.move.scan}</b> {text.move.warning(link.seconds / 60)}
      </p>
      <CopyField value={link.url} label={text.move.link} />
    </div>
  );
}
