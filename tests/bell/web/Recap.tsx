import type { RecapPlayers } from "../../net/protocol.gen";
import type { BellRecap } from "./state.gen";

export default function Recap({ recap }: { recap: BellRecap & RecapPlayers }) {
  return <p>Won by {recap.winners.map((seat) => recap.seats[seat]?.name).join(" and ")}</p>;
}
