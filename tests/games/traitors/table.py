"""A game of The Traitors, driven in the game's own words. Parlour play lets a test pick results."""

from msgspec.structs import replace

from tests.support.driver import Driver
from turncoat.core.game import Player
from turncoat.core.match import Match
from turncoat.games.traitors import TheTraitors
from turncoat.games.traitors.changes import with_each, with_hidden, with_table
from turncoat.games.traitors.state import traitor_of

GAME = TheTraitors()
HOST = 0


class Table(Driver):
    def __init__(self, players=5, seed="seed", game=GAME, **rules):
        seats = [Player(host=seat == HOST) for seat in range(players)]
        self.match = Match.start(game, seats, str(seed), rules)
        self.seats = range(players)

    @property
    def round(self):
        return self.public.round

    @property
    def chests(self):
        return list(self.public.chests)

    @property
    def traitor(self):
        return traitor_of(self.match.state)

    def rig(self, change, *arguments, **changes):
        state = change(self.match.state, *arguments, **changes)
        self.match = Match(self.match.game, self.match.seed, state)

    def mission(self, succeeded=True):
        self.skip_to("mission_judging").do(HOST, "judge", result=succeeded)
        self.time_out()

    def vote(self, *targets, daggers=()):
        self.skip_to("vote")
        for seat, target in enumerate(targets):
            if target is not None:
                self.do(seat, "vote", target=target, dagger=seat in daggers, reason="")
        self.skip_to("banished")

    def armoury(self, winner):
        self.skip_to("armoury_judging").do(HOST, "judge", result=winner)
        self.time_out()

    def murder(self, target, done=True):
        self.skip_to("murder").do(self.traitor, "murder", done=done, target=target)
        self.time_out()

    def last_round(self):
        while len(self.public.rounds) < 4:
            self.time_out()
        return self

    def end_game(self, chests, pot, *words):
        self.skip_to("payments").rig(with_table, chests=chests, pot=pot)
        self.skip_to("last_words")
        for seat, word in zip(self.public.end.podium, words, strict=False):
            self.do(seat, "write", word=word)
        return self.skip_to("over").match.recap()


def parlour(traitor=2, deck=(), **options):
    table = Table(style="parlour", **options).skip_to("roles")
    table.rig(
        with_each, lambda seat, p: replace(p, role="traitor" if seat == traitor else "faithful")
    )
    table.rig(with_hidden, deck=(*deck, *table.match.state.hidden.deck))
    return table
