"""Why a table cannot start The Traitors with its players and house rules."""

from collections.abc import Mapping
from typing import ClassVar

from turncoat.core.game import Player
from turncoat.core.refusal import Refusal
from turncoat.games.traitors.adventure import Adventure


class Objection(Refusal):
    wordings: ClassVar[Mapping[str, str]] = {
        "cannot_start.no_adventure": "That adventure is no longer on this server. Choose another.",
        "cannot_start.screen_only": "{adventure} can only be played on screen.",
        "cannot_start.parlour_only": "{adventure} can only be played in the parlour.",
        "cannot_start.parlour_bots": (
            "Parlour play needs a person in every seat. Remove the bots, or play on screen."
        ),
    }


def objection_to(
    adventure: Adventure | None, style: str, players: tuple[Player, ...]
) -> Objection | None:
    if adventure is None:
        return Objection("cannot_start.no_adventure")
    if style == "screen" and not adventure.suits(style):
        return Objection("cannot_start.parlour_only", adventure=adventure.title)
    if style == "parlour" and not adventure.suits(style):
        return Objection("cannot_start.screen_only", adventure=adventure.title)
    if style == "parlour" and any(player.bot for player in players):
        return Objection("cannot_start.parlour_bots")
    return None
