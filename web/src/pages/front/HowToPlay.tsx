import { coverOf, loadGame } from "../../table/catalog";
import { useLoaded } from "../../ui/loading";
import { Sheet } from "../../ui/Sheet";
import { text } from "../text";

export function HowToPlay({ game, onClose }: { game: string; onClose: () => void }) {
  const module = useLoaded(game, loadGame);
  return (
    <Sheet title={coverOf(game).title} onClose={onClose}>
      {module instanceof Error ? text.unreachable : module && <module.Rules />}
    </Sheet>
  );
}
