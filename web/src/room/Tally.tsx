import { text } from "../text";
import { Standings } from "../ui/Standings";
import { useRoom } from "./context";

/** Wins and gold over all of this room's games. */
export function Tally() {
  const { seats, watchers } = useRoom().table;
  const members = [...seats, ...watchers].sort((a, b) => b.wins - a.wins || b.gold - a.gold);
  if (!members[0]?.wins) return null;
  return (
    <section class="tally">
      <h3>{text.tally.title}</h3>
      <Standings
        rows={members.map((player) => ({
          player,
          figure: <b>{text.tally.line(player.wins, player.gold)}</b>,
        }))}
      />
    </section>
  );
}
