"""Measures each challenge with casual bots, and holds it to its bands: `make tuning`.

A challenge is played on its own, with no game round it, by the policies that play it in rooms.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean
from typing import Any

from turncoat.bots.traitors.challenges import POLICIES
from turncoat.bots.traitors.challenges.policy import ChallengeView
from turncoat.core.chance import Chance
from turncoat.core.moves import Choice
from turncoat.core.seats import Seat, every_seat
from turncoat.games.traitors.adventure import built_in_adventures
from turncoat.games.traitors.armoury import ARMOURY_GAMES
from turncoat.games.traitors.challenge import AnyChallenge, Seal
from turncoat.games.traitors.missions import MISSIONS
from turncoat.games.traitors.phases.mission import RUMOURS, held_to_the_purse
from turncoat.games.traitors.spin import rank
from turncoat.games.traitors.state import TWO_TRAITORS_FROM

SIZES = (3, 4, 5, 6, 8, 12)
MISSION_PLAYS = 1000
ARMOURY_PLAYS = 5000

Rates = tuple[float, float]


def rehearse(
    challenge: AnyChallenge,
    players: int,
    seed: str,
    kind: str | None = None,
    k: int = 0,
    *traitors: int,
) -> Any:
    """The finished board. With a `kind` of assignment, each of the `traitors` tries it."""
    chance = Chance(seed).of(challenge.id, players)
    keys = [chance.of("bot", seat) for seat in range(players)]
    play, beats = challenge.deal(players, chance.of("deal")), 0

    while beat := challenge.beat(play.public, players):
        choices: list[Choice | None] = [None] * players
        since, now = [0.0] * players, 0.0
        tempo = [chance.of("tempo", beats, seat).between(0.75, 1.3) for seat in range(players)]
        while asked := [seat for seat in beat.seats if choices[seat] is None]:
            plans = []
            for seat in asked:
                role = (
                    (kind, k, challenge.peek(play, seat))
                    if kind and seat in (traitors or (0,))
                    else (None, 0, None)
                )
                answer = POLICIES[challenge.id](
                    ChallengeView(seat, players, play.public, play.private[seat], *role), keys[seat]
                )
                if answer:
                    due = (
                        getattr(answer.choice, "at", 0) / 1000
                        or since[seat] + answer.think * tempo[seat]
                    )
                    plans.append((max(due, now), seat, answer))
            # Seals change nothing that a policy sees, so only a post makes them all think again.
            for now, seat, answer in sorted(plans, key=lambda plan: plan[0]):
                if now < beat.seconds and isinstance(answer.choice, Seal):
                    choices[seat] = answer.choice
                elif now < beat.seconds:
                    play = play.with_public(challenge.post(play.public, seat, answer.choice))
                    beat, since[seat] = challenge.beat(play.public, players) or beat, now
                    break
            else:
                break
        beats += 1
        play = challenge.resolve(play, choices, chance.of("beat", beats))
    return play.public


def honest_pay(mission_id: str, players: int, plays: int = MISSION_PLAYS) -> float:
    mission = MISSIONS[mission_id]
    boards = (rehearse(mission, players, str(n)) for n in range(plays))
    return fmean(held_to_the_purse(mission.earnings(board)) for board in boards)


def match_rates(mission_id: str, players: int, plays: int = MISSION_PLAYS) -> dict[str, Rates]:
    """By kind: how often honest seats match it as a rumour, and a Traitor who has it does it."""
    mission = MISSIONS[mission_id]
    assignments = mission.assignments_at(players)
    honest: dict[str, list[bool]] = {kind: [] for kind in assignments}
    done: dict[str, list[bool]] = {kind: [] for kind in assignments}
    for n in range(plays * len(assignments)):
        chance, traitors = Chance(str(n)), [Seat(n % players)]
        others = [seat for seat in every_seat(players) if seat not in traitors]
        if players >= TWO_TRAITORS_FROM:
            traitors.append(others.pop(chance.of("partner").below(len(others))))
        kinds = chance.shuffled(assignments)[:RUMOURS]
        rumours = [(kind, chance.of(kind).below(assignments[kind] or 1)) for kind in kinds]
        board = rehearse(mission, players, f"rumours {n}", *rumours[0], *traitors)
        done[kinds[0]] += [mission.matches(board, seat, *rumours[0]) for seat in traitors]
        for kind, k in rumours:
            honest[kind] += [mission.matches(board, seat, kind, k) for seat in others]
    return {kind: (fmean(honest[kind]), fmean(done[kind])) for kind in assignments}


def best_seats_edge(game_id: str, players: int, plays: int = ARMOURY_PLAYS) -> float:
    """How far the most successful seat's share of the wins is above an even share."""
    game, wins = ARMOURY_GAMES[game_id], Counter[int]()
    for n in range(plays):
        board = rehearse(game, players, str(n))
        standings = {seat: game.standing(board, seat) for seat in every_seat(players)}
        wins.update(rank(standings, 1, Chance(str(n)).of("spin"))[0])
    return max(wins.values()) / plays - 1 / players


def main(share: float) -> bool:
    """Prints the tables, with `!` at any figure outside its band, and says whether all are in."""
    plays, in_band = int(MISSION_PLAYS * share), []

    def figure(value: float, least: float, most: float, style: str = ".0%") -> str:
        in_band.append(least <= value <= most)
        return f"{value:{style}}{'' if in_band[-1] else ' !'}"

    def table(title: str, rows: dict[str, list[str]]) -> None:
        print(f"| {title} | {' | '.join(map(str, SIZES))} |\n|---|{'---|' * len(SIZES)}")
        print(*(f"| {name} | {' | '.join(cells)} |" for name, cells in rows.items()), "", sep="\n")

    def pair(both: Rates | None) -> str:
        return f"{figure(both[0], 0.15, 0.40)} / {figure(both[1], 0.55, 1)}" if both else ""

    def overall(missions: list[str | None], size: int) -> str:
        played = [each for m in missions if m for each in rates[m][size].result().values()]
        honest, traitor = (fmean(column) for column in zip(*played, strict=True))
        return f"{figure(honest, 0.25, 1)}, {figure(traitor / honest, 0, 3.3, '.2f')} times"

    with ProcessPoolExecutor() as pool:
        rates = {m: {n: pool.submit(match_rates, m, n, plays) for n in SIZES} for m in MISSIONS}
        pay = {name: [pool.submit(honest_pay, name, n, plays) for n in SIZES] for name in MISSIONS}
        edges = {
            name: [pool.submit(best_seats_edge, name, n, int(ARMOURY_PLAYS * share)) for n in SIZES]
            for name in ARMOURY_GAMES
        }
        table(
            "Assignment: honest / Traitor",
            {
                f"`{m}`: `{kind}`": [pair(rates[m][n].result().get(kind)) for n in SIZES]
                for m in MISSIONS
                for kind in dict.fromkeys(k for n in SIZES for k in MISSIONS[m].assignments_at(n))
            },
        )
        table(
            "Adventure: honest, and the Traitor's multiple",
            {
                f"`{a.id}`": [overall([r.mission.on_screen for r in a.rounds], n) for n in SIZES]
                for a in built_in_adventures()
            },
        )
        table(
            "Mission: an honest table's gold",
            {
                f"`{name}`": [figure(each.result(), 2, 4, ".1f") for each in row]
                for name, row in pay.items()
            },
        )
        table(
            "Armoury game: best seat's edge, in points",
            {
                f"`{name}`": [figure(100 * each.result(), 0, 3, ".1f") for each in row]
                for name, row in edges.items()
            },
        )
    return all(in_band)


if __name__ == "__main__":
    sys.exit(
        0 if main(float(sys.argv[1]) if sys.argv[1:] else 1) else "Some figures are out of band."
    )
