/** The rules as a player reads them. What is in [brackets] is ours, not the published game's. */

import type { Role } from "./game";

export const rules = {
  gist: "The King must name two people at once: the Archivist, hidden among the blue Monks, and the Grandmaster, hidden among the red Templars. Everyone can see the backs of the cards. Anyone may lie.",
  captions: {
    king: "The King seeks…",
    archivist: "one of the Monks",
    grandmaster: "and one of the Templars",
    hand: ["Night", "Talk", "Inquisitions", "Judgement"],
  },
  sides: { king: "The King’s side", templars: "The Templars’ side" },
  roles: {
    king: "Face up. Sends the Monks, and judges.",
    benedictine: "A loyal Monk. Learns nothing at night.",
    traitor: "A Templar who serves the King. Knows the Grandmaster.",
    archivist: "A Templar spy among the Monks. Knows the Grandmaster.",
    grandmaster: "Head of the order. Knows the Archivist.",
    knight: "A loyal Templar. Knows the Grandmaster.",
  } satisfies Record<Role, string>,
  copies: (count: number) => ` × ${count}`,
  handTitle: "A hand",
  hand: [
    "A King is drawn from those who are willing. [The last King sits out if anyone else is willing.]",
    "At night, everyone learns what their role allows. Nobody learns who the Traitors are.",
    "By day, everyone talks. [There are no whispers, and no way to prove a role.]",
    "The King may send each Monk, once, to look at another player’s card. [Anyone but the King can be looked at, even twice.]",
    "That Inquisitor reports a role, true or false. [It must fit the card’s back, and is final.]",
    "Whenever he likes, the King names one Monk and one Templar. If both are right, his side scores a point each. Otherwise the Templars’ side does. [All cards are then shown.]",
    "Points stay with players from hand to hand. Everyone who reaches the target, usually 3, wins.",
  ],
  talkTitle: "Table talk",
  talk: [
    "[Tap anyone at the table to make a claim, vouch, doubt or ask a question. Bots follow only this kind of talk.]",
    "[Once a hand the King may call for testimony: every Templar secretly names another as Grandmaster, and the answers are shown together.]",
  ],
  ours: "Text in [brackets] is our own ruling or addition. Templar Intrigue is by Michael Mindes.",
};
