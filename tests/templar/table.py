"""A match of Templar Intrigue, driven in the game's own words."""

import pytest

from turncoat.core.game import Player
from turncoat.core.match import Action, Match, TimeOut
from turncoat.core.refusal import Refusal
from turncoat.games.templar import TemplarIntrigue

SIZES = (7, 8, 9, 10)
PERSON, BOT, UNWILLING = Player(), Player(bot=True), Player(preferences={"be_king": "no"})


class Table:
    def __init__(self, players=7, seed="seed", **rules):
        players = [PERSON] * players if isinstance(players, int) else players
        self.match = Match.start(TemplarIntrigue(), players, str(seed), rules)

    @property
    def public(self):
        return self.match.state.public

    @property
    def hand(self):
        return self.public.hand

    @property
    def roles(self):
        return [private.role for private in self.match.state.private]

    @property
    def king(self):
        return self.hand.king

    def the(self, role):
        return self.roles.index(role)

    def private(self, seat):
        return self.match.view(seat).private

    def kinds(self, seat):
        return {prompt.kind for prompt in self.match.view(seat).prompts.values()}

    def skip_to(self, phase):
        while self.public.phase != phase:
            self.match = self.match.apply(TimeOut(self.match.step.id))
        return self

    def do(self, seat, kind, **choice):
        prompts = self.match.view(seat).prompts
        id = next(id for id, p in prompts.items() if p.kind == kind and p.allows(choice))
        self.match = self.match.apply(Action(seat, id, choice))

    def cannot(self, seat, kind, **choice):
        """No prompt of this kind, whoever it is open to, takes this choice from this seat."""
        views = map(self.match.view, range(self.match.players))
        ids = {id for view in views for id, p in view.prompts.items() if p.kind == kind}
        for id in ids | {kind}:
            with pytest.raises(Refusal):
                self.match.apply(Action(seat, id, choice))

    def send(self, inquisitor, target, report=None):
        self.do(self.king, "order", inquisitor=inquisitor, target=target)
        if report:
            self.do(inquisitor, "report", role=report)

    def judge(self, monk="archivist", templar="grandmaster"):
        self.do(self.king, "judge", monk=self.the(monk), templar=self.the(templar))

    def kings(self, hands):
        drawn = []
        for _ in range(hands):
            drawn.append(self.skip_to("day").king)
            self.judge()
        return drawn


def by_day(players=7, seed="seed", **rules):
    return Table(players, seed, **rules).skip_to("day")
