import { coverOf } from "../games";
import { isolated } from "../names";
import { urlOf } from "../route";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { useRoom } from "./context";

export const recapUrl = (link: string) => urlOf(`recap/${link}`);

export function PastGames() {
  const past = useRoom().you?.past ?? [];
  if (!past.length) return null;
  return (
    <section class="stack tight">
      <h3>{text.recap.past}</h3>
      {[...past].reverse().map(({ number, game, winners, link }) => (
        <a key={number} class="tile past" href={recapUrl(link)} target="_blank" rel="noreferrer">
          <Icon path={coverOf(game).emblem} />
          <span>
            <b>{text.recap.entry(number, coverOf(game).title)}</b>
            <small>{text.recap.wonBy(winners.map(isolated))}</small>
          </span>
        </a>
      ))}
    </section>
  );
}
