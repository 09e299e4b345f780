import { text } from "../text";
import { Crest } from "../ui/Crest";
import { useRoom } from "./context";

/** Wins and gold over all of this room's games. */
export function Tally() {
  const { seats, watchers } = useRoom().table;
  const members = [...seats, ...watchers].sort((a, b) => b.wins - a.wins || b.gold - a.gold);
  if (!members[0]?.wins) return null;
  return (
    <section class="tally">
      <h3>{text.tally.title}</h3>
      <ol class="standings">
        {members.map((member) => (
          <li key={member.id}>
            <Crest of={member} />
            <bdi>{member.name}</bdi>
            <b>{text.tally.line(member.wins, member.gold)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
