"""Talk, votes, murders and the last word.

The Traitor talks and votes by the same code as the Faithful, accusing the likeliest other seat.
"""

from collections.abc import Callable, Iterator

from turncoat.bots.bot import Move, move, offered
from turncoat.bots.traitors.suspicion import suspicion
from turncoat.core.chance import Chance
from turncoat.games.traitors.adventure import ROUNDS
from turncoat.games.traitors.record import Remark
from turncoat.games.traitors.state import PhaseName, TraitorsView

_SURE_ENOUGH_FOR_A_DAGGER = 0.65
_MURDERS = 0.85
_KEEPS_FAITH = 0.55


def _suspect(view: TraitorsView, chance: Chance) -> tuple[int, float]:
    """The likeliest other seat, and its share of the suspicion."""
    weights = {s: w for s, w in enumerate(suspicion(view.public)) if s != view.seat}
    seat = max(chance.of("suspect").shuffled(weights), key=weights.__getitem__)
    return seat, weights[seat] / (sum(weights.values()) or 1)


def _talk(view: TraitorsView, chance: Chance) -> Move | None:
    for remark in _remarks(view, chance):
        if remark not in view.public.round.remarks:
            about = {} if remark.about is None else {"about": remark.about}
            return move(view, remark.kind, 3, 3, **about)
    return None


def _remarks(view: TraitorsView, chance: Chance) -> Iterator[Remark]:
    me, this = view.seat, view.public.round
    if any(remark.kind == "accuse" and remark.about == me for remark in this.remarks):
        matched = any(me in (rumour.matched or ()) for rumour in this.rumours)
        # An excuse is worn out once somebody else has used it.
        fresh = all(remark.kind != "excuse" or remark.seat == me for remark in this.remarks)
        if not any(remark.seat == me and remark.about in (me, None) for remark in this.remarks):
            yield Remark(me, "excuse") if matched and fresh else Remark(me, "defend", me)
    suspect, share = _suspect(view, chance)
    if chance.of("accuse").happens(share):
        yield Remark(me, "accuse", suspect)
    weights = suspicion(view.public)
    for remark in this.remarks:
        cleared = remark.kind == "accuse" and remark.about is not None and not weights[remark.about]
        if cleared and remark.about != me and chance.of("defend").happens(0.5):
            yield Remark(me, "defend", remark.about)


def _vote(view: TraitorsView, chance: Chance) -> Move | None:
    suspect, share = _suspect(view, chance)
    last_chance = len(view.public.rounds) == ROUNDS
    dagger = "dagger" in view.private.cards and (last_chance or share > _SURE_ENOUGH_FOR_A_DAGGER)
    # By seat, so that bots who agree do not all say the same.
    reasons = _reasons(view, suspect)
    reason = reasons[(view.seat + len(view.public.rounds)) % len(reasons)]
    return move(view, "vote", 5, target=suspect, dagger=dagger, reason=reason)


def _reasons(view: TraitorsView, suspect: int) -> list[str]:
    counts = [
        sum(suspect in (r.matched or ()) for r in each.rumours) for each in view.public.rounds
    ]
    murders = [each for each in view.public.rounds if each.murder and each.rumours]
    reasons = []
    if counts[-1] > 1:
        reasons += [
            f"{counts[-1]} rumours in one mission is a lot of bad luck.",
            "Look at that grid.",
        ]
    if len(counts) > 1 and all(counts):
        reasons += ["A rumour fits them in every round.", "Once is chance. This is a habit."]
    if len(murders) > 1 and suspicion(view.public)[suspect]:
        reasons += ["They matched a rumour before every murder."]
    if counts[-1]:
        reasons += [
            "That rumour fits rather well.",
            "A very convenient slip.",
            "Too neat for an accident.",
        ]
    elif any(counts):
        reasons += ["Clean this time, but I have not forgotten.", "Look at the earlier rounds."]
    return [*reasons, "Only a feeling.", "Nobody else fits better.", "Prove me wrong."][:6]


def _murder(view: TraitorsView, chance: Chance) -> Move | None:
    """The richest other seat is the Traitor's best victim, and so the one to fear for."""
    others = chance.shuffled(seat for seat in range(view.public.players) if seat != view.seat)
    targets = sorted(others, key=lambda seat: -view.public.chests[seat])
    wanted = [*targets, None] if chance.of("dare").happens(_MURDERS) else [None]
    return next(filter(None, (move(view, "murder", 6, target=each) for each in wanted)), None)


def _promise(view: TraitorsView, chance: Chance) -> Move | None:
    promised = any(pledge.seat == view.seat for pledge in view.public.end.pledges)
    return (
        move(view, "promise", 4, word="faithful")
        if offered(view, "promise") and not promised
        else None
    )


def _write(view: TraitorsView, chance: Chance) -> Move | None:
    return move(
        view, "write", 5, word="faithful" if chance.of("word").happens(_KEEPS_FAITH) else "traitor"
    )


DECISIONS: dict[PhaseName, Callable[[TraitorsView, Chance], Move | None]] = {
    "discussion": _talk,
    "vote": _vote,
    "turning": lambda view, _: move(view, "turn", 3.5),
    "murder": _murder,
    "parley": _promise,
    "last_words": _write,
}
