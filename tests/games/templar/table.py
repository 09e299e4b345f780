"""A match of Templar Intrigue, driven in the game's own words."""

from tests.support.driver import Driver
from turncoat.core.game import Player
from turncoat.core.match import Match
from turncoat.games.templar import TemplarIntrigue
from turncoat.games.templar.deductions import Seating

SIZES = (7, 8, 9, 10)
PERSON, BOT, UNWILLING = Player(), Player(bot=True), Player(preferences={"be_king": "no"})


class Table(Driver):
    def __init__(self, players=7, seed="seed", **rules):
        players = [PERSON] * players if isinstance(players, int) else players
        self.match = Match.start(TemplarIntrigue(), players, str(seed), rules)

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


def possible_deals(backs):
    """Each by seat."""
    seating = Seating(backs)
    return [
        tuple(deal[seating.place[s]] if s in seating.place else "king" for s in range(len(backs)))
        for deal in seating.deals.each
    ]
