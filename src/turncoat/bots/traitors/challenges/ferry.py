"""Load the crate nearest to a fair share of what is wanted, from those that suit the assignment."""

from turncoat.bots.traitors.challenges.policy import Answer, Seat
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.ferry import Ferry, FerryBoard, FerryHand, loaded_by


def play(seat: Seat[FerryBoard, FerryHand], chance: Chance) -> Answer:
    crossing = seat.board.crossings[seat.board.at]
    share = (crossing.target - sum(crossing.weights)) / (seat.players - len(crossing.loads))
    crates = chance.of(seat.board.at).shuffled(_suitable(seat) or seat.hand.crates)
    return Answer({"weight": min(crates, key=lambda weight: abs(weight - share))}, 2.5)


def _suitable(seat: Seat[FerryBoard, FerryHand]) -> list[int]:
    crates, at = seat.hand.crates, seat.board.at
    if seat.kind == "same-as-before":
        if Ferry().matches(seat.board, seat.me, seat.kind, 0):
            return []
        loads = seat.board.loads
        same = [weight for weight in crates if loads and weight == loads[-1].weight]
        # Failing that, it keeps the different middling crates that others are likeliest to load.
        return same or [max(crates, key=lambda weight: (crates.count(weight), abs(weight - 5)))]
    if seat.kind == "all-odd-or-all-even":
        loaded = [weight for weight in loaded_by(seat.board, seat.me) if weight]
        odd = loaded[0] % 2 if loaded else sum(weight % 2 for weight in crates) > 2
        return [weight for weight in crates if weight % 2 == odd]
    if seat.kind and at <= seat.k:
        best, *rest = sorted(crates, reverse=seat.kind == "heaviest-of-crossing")
        return [best] if at == seat.k else rest
    return []
