"""The one place where games are registered."""

from collections.abc import Sequence

from turncoat.bots import templar, traitors
from turncoat.bots.bot import Bot
from turncoat.bots.random import random_bot
from turncoat.games.templar import TemplarIntrigue
from turncoat.games.traitors import TheTraitors
from turncoat.games.traitors.adventure import Adventure
from turncoat.rooms.shelf import Box, Shelf


def shelf_with(adventures: Sequence[Adventure] | None = None) -> Shelf:
    return Shelf(
        Box(TemplarIntrigue(), _levels(templar.casual, templar.sharp)),
        Box(TheTraitors(adventures), _levels(traitors.casual, traitors.sharp)),
    )


def _levels(casual: Bot, sharp: Bot) -> dict[str, Bot]:
    return {"random": random_bot, "casual": casual, "sharp": sharp}


SHELF = shelf_with()
