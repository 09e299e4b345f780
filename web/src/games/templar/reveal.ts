import { useBeats } from "../../ui/timing";
import { useTemplar } from "./game";

const BEATS = [1800, 3600, 5400];

/** How much of this hand's verdict has been shown: one card, then the other, then all. */
export function useReveal() {
  const judged = Boolean(useTemplar().public.hands.at(-1)?.verdict);
  const beats = useBeats(judged, BEATS);
  return { monk: beats >= 1, templar: beats >= 2, outcome: beats >= 3 };
}
