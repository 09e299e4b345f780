import { coverOf, loadGame } from "../games";
import { text } from "../text";
import { useLoaded } from "../ui/loading";
import { Sheet } from "../ui/Sheet";

export function HowToPlay({ game, onClose }: { game: string; onClose: () => void }) {
  const module = useLoaded(game, loadGame);
  return (
    <Sheet title={coverOf(game).title} onClose={onClose}>
      {module instanceof Error ? text.unreachable : module && <module.Rules />}
    </Sheet>
  );
}
