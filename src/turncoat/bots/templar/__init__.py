"""The `casual` bot of Templar Intrigue."""

from turncoat.bots.bot import Move, move, offered
from turncoat.bots.templar import king, subject
from turncoat.core.chance import Chance
from turncoat.games.templar.state import TemplarView


def casual(view: TemplarView, chance: Chance) -> Move | None:
    if offered(view, "ready"):
        return move(view, "ready", think=2)
    if view.public.phase != "day":
        return None
    play = king.play if view.private.role == "king" else subject.play
    return play(view, chance.of("hand", len(view.public.hands)))
