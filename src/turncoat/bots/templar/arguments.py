"""Reasons drawn from the record. Each one follows from the record and the speaker's story."""

from collections.abc import Iterator
from itertools import combinations

from turncoat.bots.bot import Move, choose
from turncoat.core.seats import Seat
from turncoat.games.templar.cards import Role
from turncoat.games.templar.deductions import Deductions
from turncoat.games.templar.moves import Argue
from turncoat.games.templar.record import Argument, Point, Report
from turncoat.games.templar.state import TemplarView


def argue(view: TemplarView, argument: Argument, think: float, quiet: float) -> Move | None:
    return choose(view, Argue(argument.point, list(argument.about)), think, quiet)


def about_the_report(
    me: Seat, deductions: Deductions, story: dict[Seat, Role], report: Report
) -> Iterator[Argument]:
    """What this seat makes of the latest report, the most pressing first."""
    seating, monk, target = deductions.seating, report.inquisitor, report.target
    told, reported = seating.with_cards(story), seating.holding[target][report.role]
    if monk == me:
        yield from _from_what_i_saw(me, deductions, report)
    elif not told & reported:
        yield Argument(me, "slander", (monk,)) if target == me else _false(me, report)
    elif story.get(target) == report.role and me in seating.reds:
        yield Argument(me, "bears_me_out", (monk,))
    yield from _deductions(me, deductions, told, report)


def _false(me: Seat, report: Report) -> Argument:
    return Argument(me, "false_report", (report.inquisitor, report.target))


def _from_what_i_saw(me: Seat, deductions: Deductions, report: Report) -> Iterator[Argument]:
    for earlier in deductions.reports:
        if earlier.target == report.target and earlier.role != report.role:
            yield _false(me, earlier)
    point: Point = "true_witness" if report.role == "grandmaster" else "false_witness"
    for witness, named in deductions.named.items():
        if named == report.target:
            yield Argument(me, point, (witness, named))


def _deductions(me: Seat, deductions: Deductions, told: int, report: Report) -> Iterator[Argument]:
    """What anyone could work out. It says only what suits its story."""
    seating, monk, fitting = deductions.seating, report.inquisitor, deductions.fitting
    if not fitting & told:
        return
    archivists, grandmasters = (seating.holders(fitting, r) for r in ("archivist", "grandmaster"))
    if len(archivists) == 1:
        yield Argument(me, "only_archivist", (archivists[0],))
    if len(grandmasters) == 1:
        yield Argument(me, "only_grandmaster", (grandmasters[0],))
    if report.role == "benedictine" and report.target != me:
        yield Argument(me, "cleared", (report.target, monk))
    if monk == me or len(archivists) == 1:
        return

    honest = fitting & seating.loyal[monk]
    left = seating.holders(honest, "grandmaster")
    if len(left) == 1 < len(grandmasters) and honest & told and left != [report.target]:
        yield Argument(me, "if_honest", (monk, left[0]))
    others = [e.inquisitor for e in deductions.reports if e.inquisitor not in (me, monk)]
    for other in others:
        if not honest & seating.loyal[other] and len(seating.monks) > 2 and other != report.target:
            yield Argument(me, "clash", (monk, other))
    for one, other in combinations([*others, *deductions.named], 2):
        a, b = seating.loyal[one], seating.loyal[other]
        any_two = honest & a and honest & b and fitting & a & b
        if any_two and not honest & a & b and me not in (one, other):
            yield Argument(me, "one_of_you", (monk, one, other))


def about_the_testimony(
    me: Seat, deductions: Deductions, story: dict[Seat, Role]
) -> Iterator[Argument]:
    """What this seat makes of the names that the red backs have given."""
    seating = deductions.seating
    if me in seating.monks:
        if len(seating.monks) == 2:
            yield Argument(me, "other_monk", tuple(m for m in seating.monks if m != me))
        possible = seating.holders(deductions.fitting, "grandmaster")
        if len(possible) == 2:
            yield Argument(me, "two_left", tuple(possible))
        for red in seating.reds:
            if possible and red not in possible:
                yield Argument(me, "too_few_names", (red,))
    elif accusers := [witness for witness, named in deductions.named.items() if named == me]:
        # The seat that it has named itself makes the best retort.
        mutual = [each for each in accusers if story.get(each) == "grandmaster"]
        yield Argument(me, "names_me_back" if mutual else "names_me", tuple(mutual or accusers)[:1])


def kings_reason(me: Seat, deductions: Deductions, monk: Seat, templar: Seat) -> Argument:
    pairs = len(deductions.seating.deals.leaders(deductions.fitting))
    point: Point = "proven" if pairs == 1 else "gamble" if pairs else "betrayed"
    return Argument(me, point, (monk, templar))
