"""One challenge on its own, with no game round it."""

from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury import ARMOURY_GAMES
from turncoat.games.traitors.missions import MISSIONS


class ChallengeDriver:
    def __init__(self, id, players=4, seed="seed"):
        self.challenge = (MISSIONS | ARMOURY_GAMES)[id]
        self.seats = range(players)
        self._chance = Chance(str(seed))
        self.play = self.challenge.deal(players, self._chance)

    @property
    def board(self):
        return self.play.public

    @property
    def beat(self):
        return self.challenge.beat(self.board, len(self.seats))

    def hand(self, seat):
        return self.play.private[seat]

    def offers(self, seat, **choice):
        prompt = self.challenge.ask(seat, self.board, self.hand(seat))
        return seat in self.beat.seats and prompt is not None and prompt.allows(choice)

    def post(self, seat, **choice):
        assert self.challenge.ask_openly(seat, self.board, self.hand(seat)).allows(choice)
        move = self.challenge.moves.read("post", choice)
        self.play = self.play.with_public(self.challenge.post(self.board, seat, move))

    def end_beat(self, *choices):
        choices = [*choices, *[None] * len(self.seats)][: len(self.seats)]
        assert all(c is None or self.offers(seat, **c) for seat, c in enumerate(choices))
        self._chance = self._chance.of("next")
        seals = [None if c is None else self.challenge.moves.read("seal", c) for c in choices]
        self.play = self.challenge.resolve(self.play, seals, self._chance)

    def seal(self, field, *values):
        """After any pauses, each seat in turn seals one value. None is a time-out."""
        self.until_asked()
        self.end_beat(*(None if value is None else {field: value} for value in values))

    def until_asked(self):
        while self.beat and not self.beat.seats:
            self.end_beat()
        return self

    def finish(self):
        while self.beat:
            self.end_beat()
        return self

    def matched(self, kind, k=0):
        assert kind in self.challenge.assignments
        return [seat for seat in self.seats if self.challenge.matches(self.board, seat, kind, k)]

    def earnings(self):
        return self.challenge.earnings(self.board)

    def standings(self):
        return [self.challenge.standing(self.board, seat) for seat in self.seats]
