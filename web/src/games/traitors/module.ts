import type { GameModule } from "..";
import { Board } from "./Board";
import { Hints } from "./hints";
import { RoleCard } from "./parts/Card";
import { Record } from "./parts/Evidence";
import { Notes } from "./parts/Notes";
import { Rail } from "./parts/Rail";
import { Rules } from "./Rules";
import { options } from "./text";

export default { Board, Record, Rules, Notes, Hints, Rail, RoleCard, options } satisfies GameModule;
