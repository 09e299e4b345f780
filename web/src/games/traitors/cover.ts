import dagger from "game-icon:plain-dagger";
import type { Cover } from "..";

export const traitors: Cover = {
  title: "The Traitors",
  blurb: "Win gold together on four missions, while one of you plots murder.",
  emblem: dagger,
  load: () => import("./module"),
};
