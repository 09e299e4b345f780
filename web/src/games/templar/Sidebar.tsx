import { useTemplar } from "./game";
import { Record } from "./Record";
import { Cast } from "./Rules";

/** Beside the shared screen's table: the cast until there is something on record. */
export function Sidebar() {
  const { phase } = useTemplar().public;
  if (phase !== "scene" && phase !== "night") return <Record />;
  return (
    <div class="lines stack tight">
      <Cast />
    </div>
  );
}
