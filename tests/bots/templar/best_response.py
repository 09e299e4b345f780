"""Best responses by plain search, with none of the solver's algebra. A deal is a tuple of roles.

A King's strategy that no opponent can hold below a value, and an opponent's that no King can beat,
prove that value between them.
"""

from collections import defaultdict
from itertools import permutations, product

FACES = {True: ("benedictine", "archivist"), False: ("grandmaster", "knight", "traitor")}
CAST = {7: (1, 2, 1), 8: (2, 2, 1), 9: (2, 3, 1), 10: (2, 3, 2)}


def every_deal(players):
    benedictines, knights, traitors = CAST[players]
    monks = set(permutations(["archivist"] + ["benedictine"] * benedictines))
    reds = set(permutations(["grandmaster"] + ["knight"] * knights + ["traitor"] * traitors))
    return [blue + red for blue, red in product(sorted(monks), sorted(reds))]


def monks_in(deal):
    return deal.count("benedictine") + 1


def leaders(deal):
    return deal.index("archivist"), deal.index("grandmaster")


def fits(deal, testimony):
    reds = deal[monks_in(deal) :]
    return all(reds[n] == "grandmaster" for r, n in enumerate(testimony) if reds[r] == "traitor")


def could_report(deal, monk, target):
    return FACES[target < monks_in(deal)] if deal[monk] == "archivist" else (deal[target],)


def judgements(moves, history, deals):
    """The King's moves, with shares. Where he has none he needs only one pair to fit."""
    if weights := moves(history):
        return {move: weight / sum(weights.values()) for move, weight in weights.items()}, False
    left = {leaders(d) for d in deals if all(r in could_report(d, m, t) for m, t, r in history)}
    return dict.fromkeys(left, 1 / len(left)), True


def least_won(moves, deals, alike, knows, history=()):
    """What the King wins in all of the `alike` deals, when the Archivist does her worst."""
    shares, settled = judgements(moves, history, deals)
    if settled or len(history) == monks_in(deals[0]):
        return sum(shares.get(leaders(deal), 0) for deal in alike)
    won = 0
    for (monk, target), share in shares.items():
        groups = defaultdict(list)
        for deal in alike:
            hers = deal[monk] == "archivist"
            groups[hers, deal[target], hers and knows(deal, history, target)].append(deal)
        for group in groups.values():
            won += share * min(
                least_won(moves, deals, group, knows, (*history, (monk, target, report)))
                for report in could_report(group[0], monk, target)
            )
    return won


def sees_all(deal, history, target):
    return deal


def knows_the_grandmaster(deal, history, target):
    seat = deal.index("grandmaster")
    return seat if seat in (target, *(each[1] for each in history)) else "not yet named"


def most_won(weights, reports, history=()):
    """What the best King wins. He may send any Monk to any other seat, and judge at any time."""
    pairs = defaultdict(float)
    for deal, weight in weights.items():
        pairs[leaders(deal)] += weight
    best, any_deal = max(pairs.values()), next(iter(weights))
    unsent = set(range(monks_in(any_deal))) - {monk for monk, _, _ in history}
    for monk, target in product(unsent if len(pairs) > 1 else (), range(len(any_deal))):
        after = defaultdict(dict)
        for deal, weight in weights.items() if monk != target else ():
            hers = deal[monk] == "archivist"
            shares = reports(deal, history, monk, target) if hers else {deal[target]: 1}
            for report, share in shares.items():
                if share > 1e-12:
                    after[report][deal] = weight * share
        won = sum(most_won(w, reports, (*history, (monk, target, r))) for r, w in after.items())
        best = max(best, won)
    return best
