/**
 * Who holds a shared device, and whom it goes to next.
 *
 * That follows from the game's public `turns`, the order of the seats and a clock, so no secret can
 * change it. The holder is kept only in memory, so a reload covers the device.
 */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { MemberId, Seat } from "../../net/ids";
import type { MatchView, OwnView } from "../../net/protocol.gen";
import { peopleHere, useRoom } from "../context";
import { useDraft } from "../drafts";

export type Sharer = OwnView & { seat: Seat };

interface Hold {
  member: MemberId;
  step: string;
  /** A look at their own card, which is no turn. */
  looking: boolean;
  taken: boolean;
}

export type Passing = ReturnType<typeof usePassing>;

export function usePassing() {
  const room = useRoom();
  const { table, connected, tell } = room;
  const { match } = table;
  const step = `${match?.number} ${match?.step?.id}`;
  const turns = (room.sharers.length && match?.turns) || null;
  const [spent, setSpent] = useDraft<Record<MemberId, number>>("spent", step, {});
  const [trail, setTrail] = useDraft<{ from: Seat; with?: MemberId; passes: number }>(
    "trail",
    `${match?.number}`,
    { from: 0, passes: 0 },
  );
  const [hold, setHold] = useState<Hold>();
  const [setAside, putAside] = useState("");

  const seated = peopleHere(room).filter((each): each is Sharer => each.seat !== null);
  const left = (id: MemberId) => (turns?.seconds ?? Number.POSITIVE_INFINITY) - (spent[id] ?? 0);
  // It goes on round the table from whoever had it last, which saves a pass each time.
  const ahead = ({ seat }: Sharer) => (seat - trail.from + table.seats.length) % table.seats.length;
  const queue = seated
    .filter(({ id, seat }) => turns?.seats.includes(seat) && left(id) > 0)
    .filter(({ seat }) => !table.seats[seat]?.stood_in)
    .sort((one, other) => ahead(one) - ahead(other));
  const round = `${step} ${queue.map(({ id }) => id).sort()}`;

  const asked = hold?.step === step ? hold : undefined;
  const called = (asked?.looking ? seated : queue).find(({ id }) => id === asked?.member);
  const looking = Boolean(called && asked?.looking);
  const holder = asked?.taken ? called : undefined;
  const due = setAside === round || table.paused || !table.saving ? undefined : queue[0];
  const next = holder ? undefined : (called ?? due);
  const cover = () => setHold(undefined);
  useEffect(() => void (hold && !called && cover()), [hold, called]);

  const runs = Boolean(turns?.seconds && !looking && connected && !table.paused && table.saving);
  const deadline = useTurnClock(runs ? holder?.id : undefined, step, left, (id, seconds) =>
    setSpent({ ...spent, [id]: (turns?.seconds ?? 0) - seconds }),
  );

  const beenRound = Boolean(turns?.seconds) && !queue.length && connected;
  useEffect(() => {
    const { number, step: now } = match ?? ({} as Partial<MatchView>);
    if (beenRound && number && now) tell({ type: "passed", match: number, step: now.id });
  }, [beenRound, step]);

  return {
    turns,
    holder,
    /** Whom the cover names. */
    next,
    looking,
    /** When the holder's own time is up, on the server's clock. */
    deadline,
    left,
    passes: trail.passes,
    cover,
    take({ id, seat }: Sharer) {
      setHold({ member: id, step, looking, taken: true });
      const passes = trail.passes + Number(id !== trail.with);
      setTrail({ from: looking ? trail.from : seat, with: id, passes });
    },
    offerLook: (member: MemberId) => setHold({ member, step, looking: true, taken: false }),
    skip: !looking && queue[1] && (() => setTrail({ ...trail, from: (queue[1] as Sharer).seat })),
    setAside: looking ? cover : !turns?.seconds && (() => putAside(round)),
    resume: queue.length && setAside === round ? () => putAside("") : undefined,
  };
}

/** A holder's time runs only while they hold the device, and what is left outlasts a reload. */
function useTurnClock(
  holder: MemberId | undefined,
  step: string,
  left: (member: MemberId) => number,
  keep: (member: MemberId, left: number) => void,
): number | undefined {
  const { now } = useRoom();
  const deadline = useMemo(
    () => (holder === undefined ? undefined : now() + left(holder)),
    [holder, step],
  );
  useEffect(() => {
    if (holder === undefined) return;
    const ends = performance.now() + left(holder) * 1000;
    let over = false;
    const stop = () => keep(holder, over ? 0 : Math.max(ends - performance.now(), 0) / 1000);
    const timer = setTimeout(() => {
      over = true;
      stop();
    }, ends - performance.now());
    addEventListener("pagehide", stop);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", stop);
      stop();
    };
  }, [holder, step]);
  return deadline;
}
