"""Mistakes in moves are planted beside the right forms. Each type checker must find just those."""

import re

from mypy import api

from tests.support.checkout import copy_with_tools, npx

PYTHON = """
from turncoat.bots.bot import choose, offered
from turncoat.core.match import AnyMatch
from turncoat.core.moves import Choice, offer, one_of, text
from turncoat.core.seats import Seat
from turncoat.games.templar import moves
from turncoat.games.traitors.moves import Ballot, WriteWord
from turncoat.rooms.room import Member, Room

def play(room: Room, match: AnyMatch, member: Member, seat: Seat, move: Choice) -> None:
    view = match.view(seat)
    choose(view, Ballot(target=seat, dagger=True, reason=""))
    offer(Ballot(one_of([seat]), one_of([False]), text(9)))
    offered(view, moves.Judge)
    room.member(member.id)
    choose(view, Ballot(traget=seat, dagger=True, reason=""))  # mistake: a misspelt field
    offered(view, moves.Jugde)  # mistake: a misspelt kind
    offered(view, "judge")  # mistake: a kind that is only text
    choose(view, WriteWord("faithfull"))  # mistake: a wrong value
    offer(Ballot(one_of([seat]), one_of(["yes"]), text(9)))  # mistake: a wrong value on offer
    choose(view, Ballot(member.id, True, ""))  # mistake: a member as a seat
    match.view(member.id)  # mistake: a member as a seat
    room.member(seat)  # mistake: a seat as a member
    if isinstance(move, Ballot):
        print(move.dagger)
        print(move.daggers)  # mistake: a misspelt field in the rules
"""

TYPESCRIPT = """
import type { MemberView } from "../../net/protocol.gen";
import { useRoom } from "../../table/context";
import { useTraitors } from "./game";

export function play(member: MemberView) {
  const { act, options, name, round } = useTraitors();
  const [{ send }, seat] = [useRoom(), round.voters[0] as (typeof round.voters)[0]];
  act("vote", { target: seat, dagger: true, reason: "" });
  act("seal", { bid: 3 });
  act("ready");
  send({ type: "remove", member: member.id });
  act("vote", { traget: seat, dagger: true, reason: "" }); // mistake: a misspelt field
  act("seal", { bids: 3 }); // mistake: a misspelt field in a challenge
  options("vote", "traget"); // mistake: a misspelt field on offer
  act("vote"); // mistake: no fields
  act("redy"); // mistake: a misspelt kind
  act("write", { word: "faithfull" }); // mistake: a wrong value
  act("accuse", { about: member.id }); // mistake: a member as a seat
  name(member.id); // mistake: a member as a seat
  send({ type: "remove", member: seat }); // mistake: a seat as a member
}
"""


def planted(source):
    return {number for number, line in enumerate(source.split("\n"), 1) if "mistake:" in line}


def test_mypy_finds_each_mistake_and_nothing_else(tmp_path):
    (tmp_path / "planted.py").write_text(PYTHON)
    report, _, _ = api.run(["--cache-dir", str(tmp_path / "cache"), str(tmp_path / "planted.py")])
    assert set(map(int, re.findall(r":(\d+): error", report))) == planted(PYTHON), report


def test_tsc_finds_each_mistake_and_nothing_else(tmp_path):
    copy = copy_with_tools(tmp_path)
    (copy / "web/src/games/traitors/planted.ts").write_text(TYPESCRIPT)
    report = npx(copy, "tsc").stdout
    assert set(map(int, re.findall(r"\((\d+),\d+\): error", report))) == planted(TYPESCRIPT), report
