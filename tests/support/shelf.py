from tests.support.bell import Bell
from turncoat import catalog
from turncoat.bots.random import random_bot
from turncoat.rooms.shelf import Box, Shelf

SHELF = Shelf(*catalog.SHELF, Box(Bell(), {"random": random_bot, "sharp": random_bot}))
