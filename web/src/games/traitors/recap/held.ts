/** What each mission's private hand held, in words, and whatever its holder did against it. */

import { list } from "../../../text";
import { text as cauldrons } from "../challenges/cauldrons/text";
import { text as crypt } from "../challenges/crypt/text";
import { text as watch } from "../challenges/watch/text";
import { text as witnesses } from "../challenges/witnesses/text";
import type * as Parts from "../state.gen";

type Held<Hand = never, Board = never> = (
  hand: Hand,
  board: Board,
  seat: number,
) => [string, string?];

/** The numbers, counted from 1, of the things that pass a test. */
const numbers = <T>(things: T[], test: (thing: T, at: number) => unknown) =>
  list(things.flatMap((thing, at) => (test(thing, at) ? String(at + 1) : [])));

const omens: Held<Parts.CryptHand, Parts.CryptBoard> = ({ omens }, { chests }, seat) => {
  const lies = numbers(chests, ({ reports }, at) => reports[seat] && reports[seat] !== omens[at]);
  return [
    `heard ${omens.map((omen) => crypt.omen[omen]).join(", ")}.`,
    lies && `Reported otherwise on ${lies}`,
  ];
};

const crates: Held<Parts.FerryHand> = ({ dealt, crates }) => [
  `held ${list(dealt.map(String))}, and kept back ${list(crates.map(String))}.`,
];

const keys: Held<Parts.WatchHand, Parts.WatchBoard> = ({ rings }, { nights }, seat) => {
  const snapped = numbers(rings, (ring) => ring.snapped !== null);
  const strayed = numbers(
    nights,
    ({ markers, doors }, at) =>
      ![markers[seat], null].includes(doors[seat]) &&
      markers[seat] !== null &&
      rings[at]?.snapped === null,
  );
  const held = rings.map((ring) => ring.keys.map(watch.letter).join("")).join(", ");
  return [
    `held keys ${held}. ${snapped ? `One snapped on night ${snapped}.` : "None snapped."}`,
    strayed && `Strayed by choice on night ${strayed}`,
  ];
};

const shadows: Held<Parts.WitnessesHand> = ({ glimpses }) => [
  `could not see the ${glimpses.map((seen) => witnesses.features[seen.indexOf(null)]?.toLowerCase()).join(", and then the ")}.`,
];

const herbs: Held<Parts.CauldronsHand, Parts.CauldronsBoard> = ({ herbs, added }, board, seat) => {
  const claim = (step: number) =>
    board.cauldrons.find(({ brewers }) => brewers[step] === seat)?.claims[step];
  const lies = numbers(added, (herb, step) => herb && claim(step) && claim(step) !== herb);
  const steps = herbs.map((pair, step) => {
    const herb = added[step];
    return `${herb ? cauldrons.signed(herb) : "nothing"} (of ${pair.map(cauldrons.signed).join(" and ")})`;
  });
  return [`added ${list(steps)}.`, lies && `Lied about herb ${lies}`];
};

const missing: Held<Parts.KindredHand, Parts.KindredBoard> = ({ shown }, { riddles }) => [
  `was never shown: ${riddles.map(({ answers }, at) => answers.find((id) => !shown[at]?.includes(id))).join(", ")}.`,
];

// The record of any other mission already shows all that its hands held.
export const HELD: Record<string, Held> = {
  cauldrons: herbs,
  crypt: omens,
  ferry: crates,
  kindred: missing,
  watch: keys,
  witnesses: shadows,
};
