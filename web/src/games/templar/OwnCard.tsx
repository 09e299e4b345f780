import { HeldCard } from "../../table/HeldCard";
import { HoldToSee } from "../../ui/HoldToSee";
import { Card } from "./Card";
import { type Role, useHand } from "./game";
import type { Private, Sighting } from "./state.gen";
import { briefing, claim, text } from "./text";

/** Every role's secret has the same colours and shape. */
export function OwnCard() {
  const { hand, seat, private: mine } = useHand();
  if (seat === null || !mine?.role) return null;
  return (
    <HeldCard secret={<Secret role={mine.role} mine={mine} />}>
      <Card back={hand.backs[seat]} />
    </HeldCard>
  );
}

function Secret({ role, mine }: { role: Role; mine: Private }) {
  const { hand, seat, name } = useHand();
  const { side, goal, why } = briefing[role];
  return (
    <>
      <Card face={role} />
      <h2>{text.card.youAre(role)}</h2>
      <p>
        <b>{side}</b> {goal}
      </p>
      <Known why={why} sighting={mine.night} />
      {mine.seen && <Known why={text.card.saw} sighting={mine.seen} />}
      {hand.testimony === "open" && hand.sealed.includes(seat ?? -1) && (
        <p>{text.card.sealed(mine.named === null ? null : name(mine.named))}</p>
      )}
    </>
  );
}

/** With no crest: a spot of colour would tell the next chair that this role knows someone. */
function Known({ why, sighting }: { why: string; sighting: Sighting | null }) {
  const { name } = useHand();
  return (
    <p class="known">
      <small>{why}</small>
      <b>{sighting ? `${claim(sighting.role, name(sighting.seat))}.` : text.card.nothing}</b>
    </p>
  );
}

/** The card that an Inquisitor has been sent to look at. */
export function TargetCard({ seen }: { seen: Sighting }) {
  const { hand, name } = useHand();
  const label = text.card.peek(name(seen.seat));
  const secret = (
    <>
      <Card face={seen.role} />
      <h2>{claim(seen.role, name(seen.seat))}</h2>
      <p>{text.card.onlyYou}</p>
    </>
  );
  return (
    <HoldToSee label={label} class="button target-card" secret={secret}>
      <Card back={hand.backs[seen.seat]} />
      {label}
    </HoldToSee>
  );
}
