/** What a first game teaches, step by step. A challenge teaches itself, in its brief. */

import { Hint } from "../../table/Hint";
import { type Role, SMALLEST, useTraitors } from "./game";
import type { Public } from "./state.gen";

const lessons: Partial<Record<Public["phase"], [string, Record<Role, string>?]>> = {
  opening: ["New here? Hints like this will walk you through. The full rules are at the top."],
  roles: [
    "Each round is a mission, a vote, a contest for a card, and a night.",
    {
      faithful: "You get rich by voting for the Traitor, round after round.",
      traitor: "You get rich by murder, and by not being voted for.",
    },
  ],
  assignment: [
    "One of these letters holds a secret assignment for the mission.",
    {
      faithful: "Your letter only keeps the Traitor company. Play the mission as well as you can.",
      traitor: "Do what your letter says during the mission, and you may murder tonight.",
    },
  ],
  discussion: [
    "The Traitor probably did one of these things. So did some of the Faithful, by accident.",
    {
      faithful: "After a murder, anyone who had no tick that round is in the clear.",
      traitor: "Blame bad luck for your ticks, and point at someone else’s.",
    },
  ],
  vote: [
    "Whoever has most votes loses 2 gold, but stays in the game.",
    {
      faithful:
        "Vote for your best guess, even alone. Naming the Traitor earns you 2 gold at the end, even if someone else is banished.",
      traitor: "Your vote earns nothing, so use it to get a rich rival fined.",
    },
  ],
  reward: ["A Shield stops one murder. A Dagger doubles the pay for one right vote."],
  murder: [
    "Everyone taps, so that nobody can tell who is choosing.",
    {
      faithful: "Your tap changes nothing. It comes back in the story afterwards.",
      traitor: "A murder pays you 2 gold, but tells the table that you matched a rumour.",
    },
  ],
  parley: ["Only the pot is won. Sharing it takes trust, and taking it all takes a lie."],
};

// There a murder pays and proves less.
const whenWide: typeof lessons = {
  assignment: [
    "A Traitor’s letter holds a secret assignment for the mission.",
    lessons.assignment?.[1],
  ],
  discussion: [
    "A Traitor probably did one of these things. So did some of the Faithful, by accident.",
  ],
  murder: ["Everyone taps, so that nobody can tell who is choosing."],
};

export function Hints() {
  const { public: table, private: mine, seats, large } = useTraitors();
  const isWide = large || seats.length === SMALLEST;
  const [say, advice] = (isWide && whenWide[table.phase]) || lessons[table.phase] || [];
  const lesson = say
    ? { topic: table.phase, say, advice: advice?.[mine?.role ?? "faithful"] }
    : undefined;
  return <Hint lesson={lesson} />;
}
