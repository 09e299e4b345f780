import { useRoom } from "../../room/context";
import { CHALLENGES } from "./challenges";
import { rules } from "./rules.text";
import type { Public } from "./state.gen";

export function Rules() {
  const table = useRoom().table.match?.public as Public | undefined;
  const round = table?.rounds.at(-1);
  const playing = table?.phase === "mission" || table?.phase === "armoury";
  const challenge = playing && CHALLENGES[(round?.armoury ?? round?.mission)?.id ?? ""];
  const parts = challenge ? { [rules.now]: [challenge.how], ...rules.parts } : rules.parts;
  return (
    <>
      <p>{rules.gist}</p>
      {Object.entries(parts).map(([title, lines]) => (
        <section key={title} class="stack tight">
          <h3>{title}</h3>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      ))}
      <p class="hint">{rules.ours}</p>
    </>
  );
}
