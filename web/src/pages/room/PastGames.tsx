import { recapLink } from "../../net/urls";
import { coverOf } from "../../table/catalog";
import { useRoom } from "../../table/context";
import { Icon } from "../../ui/Icon";
import { isolated } from "../../ui/names";
import { text } from "../text";

export function PastGames() {
  const past = useRoom().you?.past ?? [];
  if (!past.length) return null;
  return (
    <section class="stack tight">
      <h3>{text.recap.past}</h3>
      {[...past].reverse().map(({ number, game, winners, link }) => (
        <a key={number} class="tile past" {...recapLink(link)}>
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
