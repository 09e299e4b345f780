import type { GameModule } from "..";
import { Board } from "./Board";
import { Record } from "./parts/Evidence";
import { Rules } from "./Rules";
import { options } from "./text";

export default { Board, Record, Rules, options } satisfies GameModule;
