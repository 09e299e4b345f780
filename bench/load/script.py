"""The one sequence of actions that both servers are given: games of Templar Intrigue, for ever.

Each server deals for itself, so the script goes by the backs that it is shown.
"""

import re
from collections.abc import Iterator
from itertools import takewhile

import msgspec

from bench.load.table import NAMES, Action, Table

_BACKS = re.compile(rb'"backs":(\[[^\]]*\])')


def games(table: Table) -> Iterator[Action]:
    while True:
        yield Action(0, "start")
        while b'"over"' not in table.latest:
            yield from _everyone_ready()
            backs = backs_shown(table)
            yield from _everyone_ready()
            yield from day(backs)
        yield Action(0, "reopen")


def backs_shown(table: Table) -> list[str]:
    return msgspec.json.decode(_BACKS.findall(table.latest)[-1], type=list[str])


def day(backs: list[str]) -> Iterator[Action]:
    king = backs.index("king")
    monks, reds = ([s for s, b in enumerate(backs) if b == back] for back in ("monk", "templar"))
    for monk in monks:
        yield Action(monk, "claim", {"about": monk, "role": "benedictine"})
    for red in reds:
        yield Action(red, "claim", {"about": red, "role": "traitor"})
    yield Action(king, "call_testimony")
    for place, red in enumerate(reds):
        yield Action(red, "testify", {"named": reds[place - 1]})
    for place, monk in enumerate(monks):
        target, friend = reds[place], reds[place + 3]
        yield Action(king, "order", {"inquisitor": monk, "target": target})
        yield Action(monk, "report", {"role": "knight"})
        yield Action(target, "stance", {"about": monk, "stance": "doubt"})
        yield Action(friend, "stance", {"about": monk, "stance": "vouch"})
        yield Action(monk, "ask", {"to": friend, "topic": "grandmaster"})
        yield Action(friend, "answer", {"about": target, "role": "grandmaster"})
    yield Action(king, "judge", {"monk": monks[0], "templar": reds[-1]})


async def first_record(table: Table) -> list[object]:
    """Play a hand up to its judgement. Its record, with places for seats, shows what was done."""
    backs: list[str] = []
    for action in takewhile(lambda action: action.kind != "judge", games(table)):
        await table.play(action)
        backs = backs or (backs_shown(table) if b'"backs"' in table.latest else [])
    places = sorted(range(len(backs)), key=backs.__getitem__)
    spelt = msgspec.json.encode(await table.record(), order="sorted")
    # Only Turncoat notes who held the seat.
    spelt = re.sub(rb'"lineup":\d+,', b"", spelt)
    by_place = re.sub(rb"\d", lambda seat: b"%d" % places.index(int(seat[0])), spelt)
    return msgspec.json.decode(by_place, type=list[object])


def _everyone_ready() -> Iterator[Action]:
    return (Action(seat, "ready") for seat in range(len(NAMES)))
