import { redeemTicket, shareByTicket } from "../../net/api";
import { placeIn } from "../../net/places";
import { Button } from "../../ui/Button";
import { isolated } from "../../ui/names";
import { useJoining } from "../outside/joining";
import { PageFrame } from "../outside/PageFrame";
import { replaceWith } from "../route";
import { text } from "../text";

interface Props {
  code: string;
  ticket: string;
  onMoved: (token: string) => void;
}

/** Where a seat's link leads. It waits for a tap, so that a link preview cannot use it up. */
export function SeatArrival({ code, ticket, onMoved }: Props) {
  const { problem, attempt } = useJoining();
  const held = placeIn(code);
  const enter = () => replaceWith(`r/${code}`);
  const take = (redeem: typeof redeemTicket) =>
    attempt(async () => {
      onMoved(await redeem(code, ticket));
      enter();
    });
  return (
    <PageFrame>
      <div class="parchment panel stack centred">
        <h2>{text.move.arrival}</h2>
        <p>{held ? text.move.displaces(isolated(held.name)) : text.move.oldStops}</p>
        {problem}
        {held && (
          <Button look="gold" onClick={take(shareByTicket)}>
            {text.sharers.join(isolated(held.name))}
          </Button>
        )}
        <Button look="wax" onClick={take(redeemTicket)}>
          {text.move.take}
        </Button>
        <Button onClick={enter}>{text.move.notNow}</Button>
      </div>
    </PageFrame>
  );
}
