"""A bot named on the command line: a level, or `MODULE:NAME` for one of the user's own."""

import sys
import traceback
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from turncoat.bots.bot import Bot, Move
from turncoat.bots.catalog import GameEntry
from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.core.state import View


def find_bot(entry: GameEntry, name: str) -> Bot:
    if ":" not in name and "." not in name:
        return entry.bot(name)
    # An installed command, unlike `python`, does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        bot = resolve_name(name)
    except Exception as error:
        raise Refusal("no_such_level", f"Cannot load the bot {name}: {_told(error)}") from None
    if not callable(bot):
        raise Refusal("no_such_level", f"{name} is not a function. Name one as MODULE:NAME.")

    def guarded(view: View[Any, Any], chance: Chance) -> Move | None:
        try:
            chosen = bot(view, chance)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{where.filename}, line {where.lineno}"
            raise Refusal("bot_failed", f"{name} failed at {place}: {_told(error)}") from None
        if chosen is None:
            return None
        if not isinstance(chosen, Move):
            raise Refusal("bot_failed", f"{name} must return a Move or None, not {chosen!r}.")
        prompt = view.prompts.get(chosen.prompt)
        if prompt is None or not prompt.allows(chosen.choice):
            open_now = ", ".join(view.prompts)
            raise Refusal("bot_failed", f"{name} chose {chosen}, which fits none of {open_now}.")
        return chosen

    return guarded


def _told(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
