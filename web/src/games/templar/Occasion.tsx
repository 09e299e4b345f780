import type { Seat } from "../../net/ids";
import { useHand } from "./game";
import { text } from "./text";

/** Why a shared device is being passed to this seat. */
export function Occasion({ seat }: { seat: Seat }) {
  const { public: table, hand, name } = useHand();
  if (table.phase === "night") return text.night.headline(table.hands.length, name(hand.king));
  const errand = hand.inquisitions.find((each) => each.inquisitor === seat && !each.report);
  return errand ? text.occasion.look(name(errand.target)) : text.occasion.testify;
}
