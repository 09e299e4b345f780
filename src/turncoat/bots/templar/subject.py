"""Every role but the King. It acts on its story alone, never on its true card."""

from collections.abc import Iterator

from turncoat.bots.bot import Move, move, offered
from turncoat.bots.templar.beliefs import LEADERS, statements
from turncoat.bots.templar.story import Story, answer, story_of
from turncoat.core.chance import Chance
from turncoat.games.templar.record import Claim, Stance
from turncoat.games.templar.state import Inquisition, TemplarView

# Six bots who each said all they could would bury the people at the table.
_MOST_REMARKS = 2


def play(view: TemplarView, chance: Chance) -> Move | None:
    story = story_of(view, chance)
    if offered(view, "report"):
        target = view.public.hand.inquisitions[-1].target
        return move(view, "report", 5, role=story.known[target])
    if offered(view, "testify"):
        return move(view, "testify", 3.5, named=story.suspect(view, "grandmaster", chance))
    return answer(view, story, chance) or _volunteer(view, story, chance)


def _volunteer(view: TemplarView, story: Story, chance: Chance) -> Move | None:
    record = view.public.hand.record
    said = [each for each in record if isinstance(each, Claim | Stance) and each.seat == view.seat]
    for remark in _remarks(view, story, chance):
        if remark in said or sum(type(each) is type(remark) for each in said) >= _MOST_REMARKS:
            continue
        if isinstance(remark, Claim):
            return move(view, "claim", 2, 3, about=remark.about, role=remark.role)
        return move(view, "stance", 2, 3, about=remark.about, stance=remark.stance)
    return None


def _remarks(view: TemplarView, story: Story, chance: Chance) -> Iterator[Claim | Stance]:
    """What is worth saying, the most pressing first."""
    me, hand = view.seat, view.public.hand
    for inquisition in hand.inquisitions:
        if inquisition.report is None or inquisition.inquisitor == me:
            continue
        moved = inquisition.target == me or chance.of("react", inquisition.inquisitor).happens(0.4)
        if moved and _contradicts(story, inquisition):
            yield Stance(me, inquisition.inquisitor, "doubt")
        elif moved and inquisition.target in story.known and not _is_rival(view, inquisition):
            yield Stance(me, inquisition.inquisitor, "vouch")

    accused = any(said.about == me and said.role in LEADERS for said in statements(hand))
    if chance.of("protest").happens(0.6 if accused else 0.2):
        yield Claim(me, me, story.known[me])

    # Where the King can call for testimony, a red back saves its word for that.
    if hand.backs[me] == "templar" and view.public.rules.testimony == "off":
        named = next(seat for seat, role in story.known.items() if role == "grandmaster")
        yield Claim(me, named, "grandmaster")


def _is_rival(view: TemplarView, inquisition: Inquisition) -> bool:
    """Of two Monks, each must call the other the Archivist, however true their report."""
    return set(view.public.hand.seats("monk")) == {view.seat, inquisition.inquisitor}


def _contradicts(story: Story, inquisition: Inquisition) -> bool:
    if inquisition.target in story.known:
        return story.known[inquisition.target] != inquisition.report
    return inquisition.report in LEADERS and inquisition.report in story.known.values()
