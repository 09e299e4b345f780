import { isolated } from "../../names";
import { useRoom } from "../../room/context";
import { useMatch } from "../match";
import type { Claim, Hand, Private, Public, Question } from "./state.gen";

export type Role = Claim["role"];
export type Back = Hand["backs"][number];
export type Topic = Question["topic"];
export type Event = Hand["record"][number];
export type Namer = (seat: number) => string;

export const useTemplar = () => useMatch<Public, Private>();

/** One hand, by default the latest, with its seats named for whoever held them then. */
export function useHand(which?: Hand) {
  const game = useTemplar();
  const reliefs = useRoom().table.match?.reliefs ?? [];
  const hand = which ?? (game.public.hands.at(-1) as Hand);
  const number = game.public.hands.indexOf(hand) + 1;
  // A step's id begins with its hand's number.
  const former = (seat: number) =>
    reliefs.find((each) => each.seat === seat && Number.parseInt(each.step, 10) >= number);
  const player = (seat: number) => {
    const bot = former(seat);
    return bot ? { ...game.player(seat), ...bot, bot: true } : game.player(seat);
  };
  const name = (seat: number) => isolated(player(seat).name);
  const played = game.seat !== null && !former(game.seat);
  return { ...game, hand, player, name, played };
}

export const seatsWith = (hand: Hand, back: Back) =>
  hand.backs.flatMap((each, seat) => (each === back ? seat : []));

/** The seat that an event came from. */
export function speakerOf(event: Event, hand: Hand): number {
  if (event.type === "report") return event.inquisitor;
  return "seat" in event ? event.seat : hand.king;
}
