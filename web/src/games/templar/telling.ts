import { useRoom } from "../../room/context";
import { useCompanies, useTemplar } from "./game";
import { type Line, transcript } from "./transcript";

// Every place at the table reads the transcript, so it is worked out once for each view.
const transcripts = new WeakMap<object, Line[][]>();

/** The lines of each hand so far. */
export function useTranscript(): Line[][] {
  const { hands } = useTemplar().public;
  const { table } = useRoom();
  const companyOf = useCompanies();
  if (!transcripts.has(table)) {
    transcripts.set(table, transcript(hands, companyOf, table.match?.first_line ?? 0));
  }
  return transcripts.get(table) as Line[][];
}
