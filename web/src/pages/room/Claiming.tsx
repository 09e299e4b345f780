import type { Claiming as Claim } from "../../net/protocol.gen";
import { useSecondsUntil } from "../../table/Countdown";
import { Button } from "../../ui/Button";
import { isolated } from "../../ui/names";
import { PageFrame } from "../outside/PageFrame";
import { text } from "../text";

interface Props {
  claim: Claim;
  now: () => number;
  onWithdraw: () => void;
}

/** All that a phone is shown while the table decides whether to give it a seat. */
export function Claiming({ claim, now, onWithdraw }: Props) {
  const left = useSecondsUntil(claim.deadline, now);
  const name = isolated(claim.name);
  return (
    <PageFrame>
      <div class="parchment panel stack centred">
        <h2>{text.motion.yours.new_phone(name)}</h2>
        <p>{text.motion.showMark}</p>
        <b class="claim-mark">{claim.mark}</b>
        <p role="status">{text.motion.count(claim.agreed, claim.needed)}</p>
        {claim.agreed >= claim.needed && left !== null && <p>{text.motion.oldPhoneHas(left)}</p>}
        <Button onClick={onWithdraw}>{text.motion.withdraw}</Button>
      </div>
    </PageFrame>
  );
}
