/** What each mission's private hand held, in words, and whatever its holder did against it. */

import type { Seat } from "../../../net/ids";
import { list } from "../../../ui/text";
import { text as cauldrons } from "../challenges/cauldrons/text";
import { text as crypt } from "../challenges/crypt/text";
import { text as watch } from "../challenges/watch/text";
import { text as witnesses } from "../challenges/witnesses/text";
import type * as Parts from "../state.gen";
import { held as text } from "./text";

type Held<Hand = never, Board = never> = (
  hand: Hand,
  board: Board,
  seat: Seat,
) => [string, string?];

/** The numbers, counted from 1, of the things that pass a test. */
const numbers = <T>(things: T[], test: (thing: T, at: number) => unknown) =>
  list(things.flatMap((thing, at) => (test(thing, at) ? String(at + 1) : [])));

const omens: Held<Parts.CryptHand, Parts.CryptBoard> = ({ omens }, { chests }, seat) => {
  const lies = numbers(chests, ({ reports }, at) => reports[seat] && reports[seat] !== omens[at]);
  return [text.heard(omens.map((omen) => crypt.omen[omen])), lies && text.reportedOtherwise(lies)];
};

const crates: Held<Parts.FerryHand> = ({ dealt, crates }) => [
  text.crates(list(dealt.map(String)), list(crates.map(String))),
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
  const held = rings.map((ring) => ring.keys.map(watch.letter).join(""));
  return [text.keys(held, snapped), strayed && text.strayed(strayed)];
};

const shadows: Held<Parts.WitnessesHand> = ({ glimpses }) => [
  text.shadows(glimpses.map((seen) => witnesses.features[seen.indexOf(null)] ?? "")),
];

const herbs: Held<Parts.CauldronsHand, Parts.CauldronsBoard> = ({ herbs, added }, board, seat) => {
  const claim = (step: number) =>
    board.cauldrons.find(({ brewers }) => brewers[step] === seat)?.claims[step];
  const lies = numbers(added, (herb, step) => herb && claim(step) && claim(step) !== herb);
  const steps = herbs.map((pair, step) => {
    const herb = added[step];
    return text.herb(herb ? cauldrons.signed(herb) : null, pair.map(cauldrons.signed));
  });
  return [text.added(list(steps)), lies && text.liedAboutHerb(lies)];
};

const missing: Held<Parts.KindredHand, Parts.KindredBoard> = ({ shown }, { riddles }) => [
  text.neverShown(
    riddles.map(({ answers }, at) => answers.find((id) => !shown[at]?.includes(id)) ?? ""),
  ),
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
