"""Table talk. What may be said depends on backs alone, and none of it is checked for truth."""

from functools import cache, lru_cache
from typing import Literal

from msgspec.structs import replace

from turncoat.core.prompts import Picks, Prompt, Prompts, offer
from turncoat.games.templar.cards import BACK, FACES, Back, Role, seats_with
from turncoat.games.templar.record import Argument, Claim, Point, Question, Silence, Stance, Topic
from turncoat.games.templar.state import Hand, OpenQuestion, TemplarState, with_hand

# Far above real use. It bounds a hand's size without letting one seat silence the rest.
MOST_REMARKS = 100
_REMARKS = (Claim, Stance, Argument, Question)


# By how many seats each is about.
_POINTS: dict[int, tuple[Point, ...]] = {
    1: (
        *("bears_me_out", "names_me", "names_me_back", "only_archivist", "only_grandmaster"),
        *("other_monk", "protest", "slander", "too_few_names"),
    ),
    2: (
        *("betrayed", "clash", "cleared", "false_report", "false_witness", "gamble"),
        *("if_honest", "proven", "true_witness", "two_left"),
    ),
    3: ("one_of_you",),
}


def answers(hand: Hand, seat: int) -> Prompts:
    offered: Prompts = {}
    for question in hand.questions:
        if question.to == seat:
            offered[f"answer.{question.at}"] = _answer(hand, question)
            offered[f"silence.{question.at}"] = offer("silence", topic=[question.topic])
    return offered


def remarks(number: int, hand: Hand, seat: int, bot: bool) -> Prompts:
    """They are most of a seat's prompts. Each part has few forms, so all tables share them."""
    if len(hand.record) >= MOST_REMARKS and _remarks_made(hand, seat) >= MOST_REMARKS:
        return {}
    return _claims(number, hand.backs) | _opinions(number, len(hand.backs), hand.king, seat, bot)


@lru_cache(maxsize=4096)
def _claims(number: int, backs: tuple[Back, ...]) -> Prompts:
    return {
        f"{number}.claim.{back}": offer("claim", about=seats_with(backs, back), role=FACES[back])
        for back in ("monk", "templar")
    }


@cache
def _opinions(number: int, players: int, king: int, seat: int, bot: bool) -> Prompts:
    others = [other for other in range(players) if other not in (king, seat)]
    offered = {
        "stance": offer("stance", about=others, stance=["vouch", "doubt"]),
        "ask": offer("ask", to=others, topic=["self", "grandmaster", "archivist"]),
    }
    if seat != king:
        offered["ask.king"] = offer("ask", to=[king], topic=["grandmaster", "archivist"])
    for count, points in _POINTS.items() if bot else ():
        about = Picks(tuple(range(players)), count)
        offered[f"argue.{count}"] = offer("argue", point=points, about=about)
    return {f"{number}.{name}": prompt for name, prompt in offered.items()}


def claim(state: TemplarState, seat: int, about: int, role: Role) -> TemplarState:
    """A claim also answers whatever open question it speaks to."""
    topics = (role, "self") if about == seat else (role,)
    hand = _closing(state.public.hand, seat, topics)
    return with_hand(state, hand.noting(Claim(seat, about, role)))


def take_stance(
    state: TemplarState, seat: int, about: int, stance: Literal["vouch", "doubt"]
) -> TemplarState:
    return with_hand(state, state.public.hand.noting(Stance(seat, about, stance)))


def argue(state: TemplarState, seat: int, point: Point, about: list[int]) -> TemplarState:
    return with_hand(state, state.public.hand.noting(Argument(seat, point, tuple(about))))


def ask(state: TemplarState, seat: int, to: int, topic: Topic) -> TemplarState:
    hand = state.public.hand
    # Asking again keeps the first question open, so an answer on its way is not refused.
    if not any((each.to, each.topic) == (to, topic) for each in hand.questions):
        hand = replace(hand, questions=(*hand.questions, OpenQuestion(to, topic, len(hand.record))))
    return with_hand(state, hand.noting(Question(seat, to, topic)))


def keep_silent(state: TemplarState, seat: int, topic: Topic) -> TemplarState:
    hand = _closing(state.public.hand, seat, (topic,))
    return with_hand(state, hand.noting(Silence(seat, topic)))


def _answer(hand: Hand, question: OpenQuestion) -> Prompt:
    if question.topic == "self":
        return offer("answer", about=[question.to], role=FACES[hand.backs[question.to]])
    return offer("answer", about=hand.seats(BACK[question.topic]), role=[question.topic])


def _closing(hand: Hand, seat: int, topics: tuple[str, ...]) -> Hand:
    left = (each for each in hand.questions if each.to != seat or each.topic not in topics)
    return replace(hand, questions=tuple(left))


def _remarks_made(hand: Hand, seat: int) -> int:
    return len([e for e in hand.record if isinstance(e, _REMARKS) and e.seat == seat])
