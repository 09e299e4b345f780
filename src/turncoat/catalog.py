"""The one place where games are registered."""

from turncoat.bots import templar, traitors
from turncoat.bots.random import random_bot
from turncoat.games.templar import TemplarIntrigue
from turncoat.games.traitors import TheTraitors
from turncoat.rooms.shelf import Box, Shelf

SHELF = Shelf(
    Box(TemplarIntrigue(), {"random": random_bot, "casual": templar.casual}),
    Box(TheTraitors(), {"random": random_bot, "casual": traitors.casual}),
)
