import grail from "game-icon:holy-grail";
import type { Cover } from "..";

export const templar: Cover = {
  title: "Templar Intrigue",
  blurb: "The King hunts two hidden Templars. Everyone swears they are on his side.",
  emblem: grail,
  load: () => import("./module"),
};
