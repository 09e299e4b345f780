import { useMatch } from "../match";
import type { Claim, Hand, Private, Public, Question } from "./state.gen";

export type Role = Claim["role"];
export type Back = Hand["backs"][number];
export type Topic = Question["topic"];
export type Event = Hand["record"][number];
export type Namer = (seat: number) => string;

export const useTemplar = () => useMatch<Public, Private>();

/** For screens that exist only once cards are dealt. */
export function useHand() {
  const game = useTemplar();
  return { ...game, hand: game.public.hands.at(-1) as Hand };
}

export const seatsWith = (hand: Hand, back: Back) =>
  hand.backs.flatMap((each, seat) => (each === back ? seat : []));

/** The seat that an event came from. */
export function speakerOf(event: Event, hand: Hand): number {
  if (event.type === "report") return event.inquisitor;
  return "seat" in event ? event.seat : hand.king;
}
