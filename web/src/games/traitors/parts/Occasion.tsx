import { titleOf } from "../challenges";
import { useTraitors } from "../game";
import { text } from "../text";

/** Why a shared device is going round. */
export function Occasion() {
  const { public: table, trial } = useTraitors();
  return text.occasion[table.phase] ?? titleOf(trial);
}
