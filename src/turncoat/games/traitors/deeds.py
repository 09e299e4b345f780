"""What is remembered of a game. A Traitor fools a Faithful each time that their vote is wrong."""

from collections.abc import Container, Iterator
from typing import Any

from turncoat.core.deeds import Bluff, Deed, Deeds
from turncoat.core.seats import Seat, every_seat


def deeds(recap: dict[str, Any]) -> Deeds:
    traitors, seats = recap.get("traitors", [recap["traitor"]]), every_seat(recap["players"])
    roles = (
        Deed(seat, "traitor" if seat in traitors else "faithful", seat in recap["winners"])
        for seat in seats
    )
    return Deeds(tuple(roles), tuple(_promises(recap)), tuple(_bluffs(recap, traitors)))


def kept_faith(recap: dict[str, Any], seat: Seat, own: Container[int]) -> bool | None:
    """Whether a finalist who promised Faithful wrote it, if they did both in `own` lineups."""

    def in_person(act: dict[str, Any]) -> bool:
        return act["seat"] == seat and ("lineup" not in act or act["lineup"] in own)

    promised = [each["word"] for each in recap["promises"] if in_person(each)]
    written = dict(zip(recap["podium"], recap["end_game"], strict=False)).get(seat)
    wrote = any(map(in_person, recap.get("wrote", [{"seat": seat}])))
    return written == "faithful" if promised[-1:] == ["faithful"] and wrote else None


def _promises(recap: dict[str, Any]) -> Iterator[Deed]:
    for seat in recap["podium"][:2]:
        lineups = enumerate(recap.get("lineups", ()))
        own = {number for number, lineup in lineups if not lineup[seat]["stand_in"]}
        if (kept := kept_faith(recap, seat, own)) is not None:
            yield Deed(seat, "promise", kept)


def _bluffs(recap: dict[str, Any], traitors: list[Seat]) -> Iterator[Bluff]:
    for dupe in every_seat(recap["players"]):
        votes = [vote for each in recap["rounds"] if (vote := each["votes"][dupe]) is not None]
        wrong = sum(vote not in traitors for vote in votes)
        if votes and dupe not in traitors:
            yield from (Bluff(seat, dupe, wrong, len(votes)) for seat in traitors)
