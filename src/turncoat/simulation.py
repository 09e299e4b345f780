"""Bots play with no server, on the schedule that a room uses but with no waiting."""

from collections.abc import Mapping

from turncoat.bots.bot import Bot
from turncoat.core.game import AnyGame, Player
from turncoat.core.match import AnyMatch, Match
from turncoat.rooms.schedule import Schedule


def simulate(
    game: AnyGame,
    players: int,
    seed: str,
    bot: Bot,
    opponent: Bot | None = None,
    rules: Mapping[str, int | str] | None = None,
) -> AnyMatch:
    """A finished match. `opponent` plays whichever seats have something to hide."""
    game.info.check_size(players)
    match = Match.start(game, [Player(bot=True)] * players, seed, rules)
    seated: Bot = (
        bot
        if opponent is None
        else lambda view, chance: (opponent if game.is_opponent(view) else bot)(view, chance)
    )
    bots = dict.fromkeys(range(players), seated)
    schedule, now = Schedule(), 0.0
    while not match.over:
        schedule.observe(match, bots, now)
        due = schedule.next_time()
        if due is None:
            raise RuntimeError(f"No bot will move in {match!r}")
        now = max(now, due)
        given = schedule.take(now)
        assert given is not None
        match = match.apply(given)
    return match
