"""Load the crate nearest to a fair share of what is wanted, from those that suit the assignment."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.ferry import (
    CROSSINGS,
    Ferry,
    FerryBoard,
    FerryHand,
    LoadCrate,
    loaded_by,
)


def play(view: ChallengeView[FerryBoard, FerryHand], chance: Chance) -> Answer:
    crossing = view.board.crossings[view.board.at]
    share = (crossing.target - sum(crossing.weights)) / (view.players - len(crossing.loads))
    crates = chance.of(view.board.at).shuffled(_suitable(view) or view.hand.crates)
    return Answer(LoadCrate(min(crates, key=lambda weight: abs(weight - share))), 2.5)


def _suitable(view: ChallengeView[FerryBoard, FerryHand]) -> list[int]:
    crates, at = view.hand.crates, view.board.at
    if view.kind == "same-as-before":
        if Ferry().matches(view.board, view.me, view.kind, 0):
            return []
        loads = view.board.loads
        same = [weight for weight in crates if loads and weight == loads[-1].weight]
        # Failing that, it keeps the different middling crates that others are likeliest to load.
        return same or [max(crates, key=lambda weight: (crates.count(weight), abs(weight - 5)))]
    if view.kind == "all-odd-or-all-even":
        loaded = [weight for weight in loaded_by(view.board, view.me) if weight]
        odd = loaded[0] % 2 if loaded else sum(weight % 2 for weight in crates) > 2
        return [weight for weight in crates if weight % 2 == odd]
    if view.kind == "never-lighter":
        last = max(filter(None, loaded_by(view.board, view.me)), default=0)
        heavier = sorted(weight for weight in crates if weight >= last)
        return heavier[: len(heavier) - (CROSSINGS - 1 - at)]
    if view.kind and at <= view.k:
        best, *rest = sorted(crates, reverse=view.kind.startswith("heav"))
        return [best] if at == view.k else rest
    return []
