import { isolated } from "../names";
import { text } from "../text";
import { Button } from "../ui/Button";
import { useRoom } from "./context";

/** What the table has been asked to decide. Everyone sees it, and those with a say can answer. */
export function Motion() {
  const { table, me, send } = useRoom();
  const { motion } = table;
  if (!motion) return null;
  const { number, kind, by, about, ayes, noes } = motion;
  const id = me?.id ?? -1;
  const name = (member: number) =>
    isolated([...table.seats, ...table.watchers].find((each) => each.id === member)?.name ?? "");
  const answer = (agree: boolean, label: string) => (
    <Button
      look={agree ? "wax" : "plain"}
      onClick={() => send({ type: "vote", motion: number, agree })}
    >
      {label}
    </Button>
  );
  const voters = table.seats.flatMap((each) =>
    !each.bot && each.present && !each.stood_in && each.id !== about ? each.id : [],
  );
  const [agreed, needed] = [
    ayes.filter((each) => voters.includes(each)).length,
    Math.floor(voters.length / 2) + 1,
  ];
  // If someone has dropped out of the count, giving a vote again is what carries it.
  const mayAgree = voters.includes(id) && (!ayes.includes(id) || agreed >= needed);
  return (
    <section class="motion parchment" aria-label={text.motion.title}>
      <p role="alert">
        <b>
          {id === by
            ? text.motion.yours[kind](name(about))
            : text.motion.asks[kind](name(by), name(about))}
        </b>{" "}
        {voters.length ? text.motion.count(agreed, needed) : text.motion.nobody}
      </p>
      <div class="row">
        {id === by && answer(false, text.motion.withdraw)}
        {id !== by && voters.includes(id) && !noes.includes(id) && answer(false, text.menu.no)}
        {mayAgree && answer(true, text.menu.yes)}
        {id === about && kind !== "new_host" && answer(false, text.motion.here)}
      </div>
    </section>
  );
}
