import { useState } from "preact/hooks";
import type { Seat } from "../../net/ids";
import type { MemberView, MotionView } from "../../net/protocol.gen";
import { useRoom } from "../../table/context";
import { characterOf } from "../../table/voices";
import { Button, ConfirmButton } from "../../ui/Button";
import { Crest } from "../../ui/Crest";
import { isolated } from "../../ui/names";
import { Sheet } from "../../ui/Sheet";
import { text } from "../text";
import { Identity } from "./Identity";

/** A member's crest and name. A tap offers what the host, or the table, can do about them. */
export function MemberTile({ member }: { member: MemberView }) {
  const { table, you, isHost, game } = useRoom();
  const motions = useMotionsAbout(member);
  const [open, setOpen] = useState(false);
  const tags = [
    member.id === you?.id && text.you,
    member.id === table.host && text.host,
    member.bot && `${text.characters[characterOf(member)]} ${text.bot}`,
    !member.present && text.away,
    member.stood_in && text.motion.standingIn,
    member.muted && text.member.muted,
    member.waiting && text.menu.next,
    game.tagFor?.(member.preferences),
  ];
  const fixed = table.match !== null && (member.bot || member.id === you?.id);
  const own = !table.match && member.id === you?.id;
  const tappable = (isHost && !fixed) || own || motions.length > 0;
  return (
    <li>
      <button type="button" class="tile" disabled={!tappable} onClick={() => setOpen(true)}>
        <Crest of={member} />
        <span>
          <bdi>{member.name}</bdi>
          <small>{tags.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      {open && tappable && <MemberSheet member={member} onClose={() => setOpen(false)} />}
    </li>
  );
}

function useMotionsAbout({
  id,
  bot,
  present,
  stood_in,
  claimable,
}: MemberView): MotionView["kind"][] {
  const { table, you } = useRoom();
  if (!you || bot || id === you.id) return [];
  const seated = table.seats.some((each) => each.id === id);
  if (you.seat === null) return claimable && !present ? ["new_phone"] : [];
  return [
    ...(table.match?.step && seated && !stood_in ? (["stand_in"] as const) : []),
    ...(id === table.host ? (["new_host"] as const) : []),
  ];
}

function MemberSheet({ member, onClose }: { member: MemberView; onClose: () => void }) {
  const { table, you, isHost, send } = useRoom();
  const seat = table.seats.findIndex(({ id }) => id === member.id);
  const moveTo = (to: Seat) => send({ type: "move_seat", member: member.id, to }).then(onClose);
  const remove = () => send({ type: "remove", member: member.id });
  const question = table.match && seat >= 0 ? text.member.replaceSure : text.member.removeSure;
  return (
    <Sheet title={member.name} emblem={<Crest of={member} />} onClose={onClose}>
      {member.id === you?.id && <Identity me={member} onDone={onClose} />}
      {useMotionsAbout(member).map((kind) => (
        <Button
          key={kind}
          onClick={() => send({ type: "propose", kind, about: member.id }).then(onClose)}
        >
          {text.motion.propose[kind](isolated(member.name))}
        </Button>
      ))}
      {isHost && !table.match && seat >= 0 && (
        <div class="row">
          <Button disabled={seat === 0} onClick={() => moveTo(seat - 1)}>
            {text.member.earlier}
          </Button>
          <Button disabled={seat === table.seats.length - 1} onClick={() => moveTo(seat + 1)}>
            {text.member.later}
          </Button>
        </div>
      )}
      {isHost && member.bot && <Button onClick={remove}>{text.member.remove}</Button>}
      {isHost && !member.bot && member.id !== you?.id && (
        <>
          <Button onClick={() => send({ type: "hand_over", member: member.id })}>
            {text.member.makeHost}
          </Button>
          <Button onClick={() => send({ type: "mute", member: member.id, muted: !member.muted })}>
            {member.muted ? text.member.unmute : text.member.mute}
          </Button>
          <ConfirmButton question={question(isolated(member.name))} onClick={remove}>
            {text.member.remove}
          </ConfirmButton>
        </>
      )}
    </Sheet>
  );
}

export function Watchers() {
  const { watchers } = useRoom().table;
  if (!watchers.length) return null;
  return (
    <>
      <h3>{text.menu.watchers}</h3>
      <ul class="tiles">
        {watchers.map((member) => (
          <MemberTile key={member.id} member={member} />
        ))}
      </ul>
    </>
  );
}
