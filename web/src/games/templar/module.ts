import type { GameModule } from "..";
import { Board } from "./Board";
import { Record } from "./Record";
import { Rules } from "./Rules";
import { options, text } from "./text";

export default {
  Board,
  Record,
  Rules,
  options,
  watchHint: text.talk.watchHint,
  tagFor: ({ be_king }) => be_king === "no" && text.notKing,
} satisfies GameModule;
