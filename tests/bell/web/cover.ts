import bell from "game-icon:ringing-bell";
import { registerGame } from "../../table/catalog";

registerGame("bell", {
  title: "The Bell",
  players: "2 or 3 players",
  blurb: "Guess which bell will ring.",
  emblem: bell,
  bestSize: 3,
  tally: { peals: (amount) => `${amount} peals` },
  load: () => import("./module"),
  loadRecap: () => import("./Recap"),
});
