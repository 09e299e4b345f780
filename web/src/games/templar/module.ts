import type { GameModule } from "..";
import { Board } from "./Board";
import { RoleCard } from "./Card";
import { Hints } from "./hints";
import { Notes } from "./Notes";
import { Rail } from "./Rail";
import { Record } from "./Record";
import { Rules } from "./Rules";
import { options, text } from "./text";

export default {
  Board,
  Record,
  Rules,
  Notes,
  Hints,
  Rail,
  RoleCard,
  options,
  watchHint: text.talk.watchHint,
  tagFor: ({ be_king }) => be_king === "no" && text.notKing,
} satisfies GameModule;
