/** What a first game teaches, step by step. */

import { Hint, type Lesson } from "../../table/Hint";
import { type Role, useTemplar } from "./game";

const night: Record<Role, string> = {
  king: "You know nothing yet. By day you will hear the Templars, send Monks to check, and name two people.",
  benedictine: "You want the King to win. When he sends you to look at a card, tell him the truth.",
  traitor: "You want the King to win, and you know the Grandmaster. Remember that name.",
  archivist: "You want the King to fail. Act just as a loyal Benedictine would.",
  grandmaster: "You want the King to fail. Say that you are a Traitor, and point at someone else.",
  knight: "You want the King to fail. Say that you are a Traitor, and name a false Grandmaster.",
};

const day: Record<Role, string> = {
  king: "A Traitor always names the true Grandmaster. Send your Monks to the Templars who were named, and see who disagrees.",
  benedictine: "Watch for a Monk whose report you know to be false: that is the Archivist.",
  traitor: "Name the true Grandmaster, and doubt anyone who says otherwise.",
  archivist: "If you are sent, you may lie. But another Monk can look at the same card.",
  grandmaster: "If a Monk reports your card, call them the Archivist, and keep to your story.",
  knight: "Pick a false Grandmaster whom few have named, and never change your mind.",
};

export function Hints() {
  const { public: table, private: mine } = useTemplar();
  const { phase, hands } = table;
  const role = mine?.role ?? "king";
  const lessons: Partial<Record<typeof phase, Omit<Lesson, "topic">>> = {
    scene: {
      say: "New here? Hints like this will walk you through. The full rules are at the top.",
    },
    night: {
      say: "Blue backs are Monks, and red are Templars. One of each is hiding.",
      advice: night[role],
    },
    day: {
      say: "The King must name the Archivist and the Grandmaster. Anyone may lie.",
      advice: day[role],
    },
  };
  // By the first report, the day has been learnt.
  const lesson = hands.at(-1)?.inquisitions.length ? undefined : lessons[phase];
  // A new role deserves new advice, but the next chair must not see who is given it.
  const topic = `${phase} ${hands.length}`;
  return <Hint lesson={lesson && { topic, ...lesson }} />;
}
