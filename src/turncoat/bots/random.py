"""The `random` bot plays any game: it answers any open prompt in any way."""

from typing import Any
from zlib import crc32

import msgspec

from turncoat.bots.bot import Move
from turncoat.core.chance import Chance
from turncoat.core.state import View


def random_bot(view: View[Any, Any], chance: Chance) -> Move | None:
    if not view.prompts:
        return None
    # With no memory, the view itself is what makes one draw differ from the last.
    chance = chance.of(crc32(msgspec.json.encode((view.public, view.private))))
    prompt = chance.pick(list(view.prompts))
    # Slow enough that its chatter leaves other bots room to move.
    return Move(prompt, view.prompts[prompt].sample(chance), think=7)
