"""Table talk. What may be said depends on backs alone, and none of it is checked for truth."""

from typing import Literal

from msgspec.structs import replace

from turncoat.core.prompts import Prompt, Prompts, offer
from turncoat.games.templar.cards import BACK, FACES, Role
from turncoat.games.templar.record import Claim, Question, Silence, Stance, Topic
from turncoat.games.templar.state import Hand, OpenQuestion, TemplarState, with_hand

# Far above real use. It bounds a hand's size without letting one seat silence the rest.
MOST_REMARKS = 100


def prompts(hand: Hand, seat: int) -> Prompts:
    offered: Prompts = {}
    for question in hand.questions:
        if question.to == seat:
            offered[f"answer.{question.at}"] = _answer(hand, question)
            offered[f"silence.{question.at}"] = offer("silence", topic=[question.topic])
    if not _may_speak(hand, seat):
        return offered
    others = [other for other in hand.seats("monk", "templar") if other != seat]
    offered["claim.monk"] = offer("claim", about=hand.seats("monk"), role=FACES["monk"])
    offered["claim.templar"] = offer("claim", about=hand.seats("templar"), role=FACES["templar"])
    offered["stance"] = offer("stance", about=others, stance=["vouch", "doubt"])
    offered["ask"] = offer("ask", to=others, topic=["self", "grandmaster", "archivist"])
    if seat != hand.king:
        offered["ask.king"] = offer("ask", to=[hand.king], topic=["grandmaster", "archivist"])
    return offered


def claim(state: TemplarState, seat: int, about: int, role: Role) -> TemplarState:
    """A claim also answers whatever open question it speaks to."""
    topics = (role, "self") if about == seat else (role,)
    hand = _closing(state.public.hand, seat, topics)
    return with_hand(state, hand.noting(Claim(seat, about, role)))


def take_stance(
    state: TemplarState, seat: int, about: int, stance: Literal["vouch", "doubt"]
) -> TemplarState:
    return with_hand(state, state.public.hand.noting(Stance(seat, about, stance)))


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


def _may_speak(hand: Hand, seat: int) -> bool:
    if len(hand.record) < MOST_REMARKS:
        return True
    remarks = (event for event in hand.record if isinstance(event, Claim | Stance | Question))
    return sum(event.seat == seat for event in remarks) < MOST_REMARKS
