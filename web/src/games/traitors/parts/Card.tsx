import mask from "game-icon:duality-mask";
import { PlayingCard } from "../../../ui/PlayingCard";

export interface Face {
  icon: string;
  title: string;
}

/** Every card of this game has the same back. */
export function Card({ face }: { face?: Face | false }) {
  return <PlayingCard tint="sable" emblem={mask} face={face || undefined} />;
}
