/** The lines of the record, as they are drawn both in play and in the recap. */
import type { ComponentChildren } from "preact";
import { useTraitors } from "../game";
import type { Payment, Remark, Round, Vote } from "../state.gen";
import { useTelling } from "../telling";
import { text } from "../text";
import { Crests } from "./Crests";

interface Props {
  seat: number;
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
  const { name } = useTraitors();
  return (
    <SeatLine seat={remark.seat}>
      <b>{name(remark.seat)}</b> “{useTelling()(remark, round)}”
    </SeatLine>
  );
}

export function VoteLine({ vote }: { vote: Vote }) {
  const { name } = useTraitors();
  const reason = useTelling()(vote);
  return (
    <SeatLine seat={vote.seat}>
      <b>{text.vote.line(name(vote.seat), name(vote.target))}</b> {reason && <bdi>“{reason}”</bdi>}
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
