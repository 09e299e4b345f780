"""The King hears every red back, sends his Monks after the likeliest Grandmasters, then judges."""

from turncoat.bots.bot import Move, move, offered
from turncoat.bots.templar.beliefs import Beliefs, Deal, likeliest, statements, totals
from turncoat.bots.templar.story import answer, story_of
from turncoat.core.chance import Chance
from turncoat.games.templar.record import Order, Question
from turncoat.games.templar.state import Hand, TemplarView

_PATIENCE = 75
_SURE_ENOUGH = 0.9


def play(view: TemplarView, chance: Chance) -> Move | None:
    story = story_of(view, chance)
    first = (
        answer(view, story, chance)
        or move(view, "call_testimony", 4, 4)
        or move(view, "close_testimony", _PATIENCE)
        or _ask_the_red_backs(view)
    )
    if first or not offered(view, "judge"):
        return first

    beliefs = story.beliefs(view)
    think = _PATIENCE if _awaits_an_answer(view.public.hand) else 5
    if offered(view, "order") and _best(beliefs) < _SURE_ENOUGH * sum(beliefs.values()):
        inquisitor, target = _next_order(view.public.hand, beliefs, chance)
        return move(view, "order", think, 6, inquisitor=inquisitor, target=target)
    monk, templar = likeliest(beliefs, _leaders, chance.of("judge").shuffled)
    return _hear_the_people(view) or move(view, "judge", think, 9, monk=monk, templar=templar)


def _ask_the_red_backs(view: TemplarView) -> Move | None:
    hand = view.public.hand
    heard = {said.seat for said in statements(hand) if said.role == "grandmaster"}
    for seat in hand.seats("templar"):
        if seat not in heard and Question(view.seat, seat, "grandmaster") not in hand.record:
            return move(view, "ask", 3, 5, to=seat, topic="grandmaster")
    return None


def _hear_the_people(view: TemplarView) -> Move | None:
    """Before he judges he asks each person for their view of the leader he has not asked about."""
    hand = view.public.hand
    for seat in hand.seats("monk", "templar"):
        question = Question(
            view.seat, seat, "grandmaster" if seat in hand.seats("monk") else "archivist"
        )
        if not view.public.bots[seat] and question not in hand.record:
            return move(view, "ask", 2, 4, to=seat, topic=question.topic)
    return None


def _awaits_an_answer(hand: Hand) -> bool:
    """A question ignored through one wait is not waited for again."""
    last_order = max((at for at, e in enumerate(hand.record) if isinstance(e, Order)), default=-1)
    return any(question.at > last_order for question in hand.questions)


def _next_order(hand: Hand, beliefs: Beliefs, chance: Chance) -> tuple[int, int]:
    """Any Monk who has not served, sent to a red back in proportion to the suspicion on it."""
    served = [each.inquisitor for each in hand.inquisitions]
    chance = chance.of("order", len(served))
    monk = chance.of("monk").pick([monk for monk in hand.seats("monk") if monk not in served])
    suspects = totals(beliefs, lambda deal: deal.index("grandmaster"))
    return monk, chance.of("target").weighted(list(suspects), list(suspects.values()))


def _leaders(deal: Deal) -> tuple[int, int]:
    return deal.index("archivist"), deal.index("grandmaster")


def _best(beliefs: Beliefs) -> float:
    return max(totals(beliefs, _leaders).values())
