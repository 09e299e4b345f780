"""Bots play with no server and no waiting, in the order that their thinking times give.

Unlike a room it adds no spread to those times, so bots that are due together move in one turn.
"""

from collections.abc import Mapping
from math import inf
from operator import attrgetter

from msgspec import Struct

from turncoat.bots.bot import Bot, Move
from turncoat.core.game import AnyGame, Player, Step
from turncoat.core.match import AnyMatch, Match
from turncoat.core.prompts import Prompt
from turncoat.core.refusal import Refusal
from turncoat.core.seats import Seat, every_seat

# Far above any real step. It stops a bot that would go on for ever.
_MOST_TURNS_IN_A_STEP = 100_000


def simulate(
    game: AnyGame,
    players: int,
    seed: str,
    bot: Bot,
    opponent: Bot | None = None,
    rules: Mapping[str, int | str] | None = None,
) -> AnyMatch:
    """A finished match. `opponent` plays whichever seats have something to hide."""
    game.info.under(rules).check_size(players)
    match = Match.start(game, [Player(bot=True)] * players, seed, rules)
    table = _Table(match, bot, opponent)
    while step := table.match.step:
        if step.pause:
            table.match = table.match.time_out()
        else:
            table.play(step)
    return table.match


class _Plan(Struct):
    move: Move
    prompt: Prompt
    # When the bot first chose this prompt.
    since: float
    due: float
    firm: bool


_DUE = attrgetter("due")


class _Table:
    def __init__(self, match: AnyMatch, bot: Bot, opponent: Bot | None) -> None:
        self.match = match
        self._bot, self._opponent = bot, opponent
        self._keys = [match.bot_chance(seat) for seat in every_seat(match.players)]
        self._seats = list(every_seat(match.players))
        self._timed = False
        self._plans: dict[Seat, _Plan] = {}
        # By seat, the match that its bot last saw.
        self._looked: list[AnyMatch | None] = [None] * match.players

    def play(self, step: Step) -> None:
        plans, seats, looked = self._plans, self._seats, self._looked
        plans.clear()
        # In a timed step no seat's move closes another's prompt, so a firm move stays legal.
        self._timed = step.seconds is not None
        # A different seat goes first in each step.
        seats.append(seats.pop(0))
        match, now, deadline = self.match, 0.0, step.seconds or inf
        for _ in range(_MOST_TURNS_IN_A_STEP):
            idle = match.game.idle(match.state.public)
            for seat in seats:
                if not (
                    seat in idle or looked[seat] is match or (seat in plans and plans[seat].firm)
                ):
                    self._consult(seat, now)
            now = max(now, min(map(_DUE, plans.values()), default=inf))
            if now >= deadline:
                break
            for seat, plan in [*plans.items()]:
                if plan.due > now:
                    continue
                if not plan.firm and looked[seat] is not match:
                    self._consult(seat, now)
                    if seat not in plans or (plan := plans[seat]).due > now:
                        continue
                del plans[seat]
                match = self.match = match.answer(seat, plan.prompt, plan.move.choice)
                if match.step != step:
                    return
        if not (step.seconds or step.skippable):
            raise Refusal("stalled", step=step.id)
        self.match = match.time_out()

    def _consult(self, seat: Seat, now: float) -> None:
        match = self._looked[seat] = self.match
        view, bot = match.view(seat), self._bot
        if self._opponent and match.game.is_opponent(view):
            bot = self._opponent
        move = bot(view, self._keys[seat]) if view.prompts else None
        if move is None:
            self._plans.pop(seat, None)
            return
        if (prompt := view.prompts.get(move.prompt)) is None:
            raise Refusal("not_offered.prompt", seat=seat, prompt=move.prompt)
        old = self._plans.get(seat)
        since = old.since if old and old.move.prompt == move.prompt else now
        due = since + move.think + move.quiet
        if self._timed and (stopwatch := prompt.stopwatch):
            due = move.choice.get(stopwatch, 0) / 1000
        self._plans[seat] = _Plan(move, prompt, since, due, move.firm and self._timed)
