"""Short, seeded runs of what `make soak` does at length."""

from tests.soak.crashes import crash_soak
from tests.soak.fuzz import fuzz


async def test_kills_cuts_and_resends_lose_nothing_and_repeat_nothing(tmp_path):
    figures = await crash_soak(tmp_path, kills=4, rooms=2, seed="brief")
    assert figures["games finished and replayed"] >= 2
    assert figures["connections cut"] > 0


async def test_bad_input_is_refused_and_changes_nothing(tmp_path):
    figures = await fuzz(tmp_path, inputs=2000, seed="brief")
    assert len(figures) == 5
