from tests.support.bell import Bell
from turncoat import registry
from turncoat.bots.catalog import Catalog, GameEntry
from turncoat.bots.random import random_bot

CATALOG = Catalog(*registry.CATALOG, GameEntry(Bell(), {"random": random_bot, "sharp": random_bot}))
