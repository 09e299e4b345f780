"""The benchmarks' generator still speaks the protocol. No time is asserted."""

import pytest

from bench.load.generator import Generator, Load


async def test_the_script_plays_a_hand_and_each_paced_room_acts_once_a_second(web):
    generator = Generator(Load(rooms=2, chat=1), web.port)
    record = await generator.warm_up(0)
    assert [event["type"] for event in record].count("report") == 3
    await generator.open_rooms()
    window = await generator.window(1, paced=True)
    assert len(window.latencies) == 2
    assert window.bytes_heard > 2 * 10 * len('{"type":"update","table":[]}')


@pytest.mark.parametrize(("game", "bots"), [("templar", 3), ("traitors", 0)])
async def test_people_improvise_in_either_game(web, game, bots):
    generator = Generator(Load(rooms=1, game=game, people=4, bots=bots), web.port)
    await generator.open_rooms()
    assert len((await generator.window(1, paced=True)).latencies) == 1
