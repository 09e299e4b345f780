"""The one place where games are registered."""

from collections.abc import Sequence

from turncoat.bots import templar, traitors
from turncoat.bots.random import random_bot
from turncoat.games.templar import TemplarIntrigue
from turncoat.games.traitors import TheTraitors
from turncoat.games.traitors.adventure import Adventure
from turncoat.rooms.shelf import Box, Shelf


def shelf_with(adventures: Sequence[Adventure] | None = None) -> Shelf:
    return Shelf(
        Box(TemplarIntrigue(), {"random": random_bot, "casual": templar.casual}),
        Box(TheTraitors(adventures), {"random": random_bot, "casual": traitors.casual}),
    )


SHELF = shelf_with()
