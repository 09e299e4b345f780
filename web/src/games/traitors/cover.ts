import dagger from "game-icon:plain-dagger";
import type { Cover } from "..";

export const traitors: Cover = {
  title: "The Traitors",
  players: "4 to 6 players",
  blurb: "Win gold together on four missions, while one of you plots murder.",
  emblem: dagger,
  bestSize: 5,
  load: () => import("./module"),
  loadRecap: () => import("./recap/Recap"),
};
