/** The lines of the record, as they are drawn both in play and in the recap. */
import type { ComponentChildren } from "preact";
import type { Seat } from "../../../net/ids";
import { useTraitors } from "../game";
import type { Payment, Pledge, Remark, Round, Vote } from "../state.gen";
import { text } from "../text";
import { usePledgeWords, useWording } from "../wording";
import { Crests } from "./Crests";

interface Props {
  seat: Seat;
  /** What stands at the far end of the line. */
  figure?: ComponentChildren;
  children: ComponentChildren;
}

export function SeatLine({ seat, figure, children }: Props) {
  return (
    <p class="line">
      <Crests seats={[seat]} />
      <span>{children}</span>
      {figure}
    </p>
  );
}

export function Said({ remark, round }: { remark: Remark; round: Round }) {
  const { bylineOf } = useTraitors().during(remark.lineup);
  return (
    <SeatLine seat={remark.seat}>
      <b>{bylineOf(remark.seat)}</b> “{useWording()(remark, round)}”
    </SeatLine>
  );
}

export function VoteLine({ vote }: { vote: Vote }) {
  const { name, bylineOf } = useTraitors().during(vote.lineup);
  const reason = useWording()(vote);
  return (
    <SeatLine seat={vote.seat}>
      <b>{text.vote.line(bylineOf(vote.seat), name(vote.target))}</b>{" "}
      {reason && <bdi>“{reason}”</bdi>}
    </SeatLine>
  );
}

/** Whoever cast no vote, and why. The `silenced` had been murdered. */
export function Abstentions({ votes, silenced }: { votes: Vote[]; silenced: number | null }) {
  const { seats, name } = useTraitors();
  return seats
    .filter((seat) => !votes.some((vote) => vote.seat === seat))
    .map((seat) => (
      <SeatLine key={seat} seat={seat}>
        {text.vote[seat === silenced ? "hadNone" : "castNone"](name(seat))}
      </SeatLine>
    ));
}

export function PledgeLine({ pledge }: { pledge: Pledge }) {
  const { bylineOf } = useTraitors().during(pledge.lineup);
  return (
    <SeatLine seat={pledge.seat}>
      <b>{bylineOf(pledge.seat)}</b> “{usePledgeWords()(pledge)}”
    </SeatLine>
  );
}

export function PaymentLine({ payment }: { payment: Payment }) {
  const { name } = useTraitors();
  return (
    <SeatLine seat={payment.seat} figure={<b>+{payment.gold}</b>}>
      <b>{name(payment.seat)}</b> {text.reveal.cause(payment)}
    </SeatLine>
  );
}
