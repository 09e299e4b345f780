import type { GameModule } from "../../table/catalog";
import { Board } from "./Board";
import { Hints } from "./hints";
import { RoleCard } from "./parts/Card";
import { Record } from "./parts/Evidence";
import { Notes } from "./parts/Notes";
import { Sidebar } from "./parts/Sidebar";
import { Rules } from "./Rules";
import { options, roleName } from "./text";

export default {
  Board,
  Record,
  Rules,
  Notes,
  Hints,
  Sidebar,
  RoleCard,
  roleName,
  options,
} satisfies GameModule;
