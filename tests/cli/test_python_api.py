"""The examples in docs/python.md run as they are written."""

import re
import sys
from pathlib import Path

import pytest

from tests.cli.test_simulate import recaps, simulate
from turncoat import api
from turncoat.rates import rates

MATCH, BOT = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text(), re.S
)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for name in ("hasty", "mine"):
        sys.modules.pop(name, None)


def test_a_match_is_played_by_hand(capsys):
    exec(MATCH, {})
    assert re.fullmatch(r"\[.*'judge'.*\]\nTrue \[\d.*\]\n", capsys.readouterr().out)


def test_a_wrong_move_is_refused():
    match = api.start("traitors", 4, "seed")
    for wrong in (lambda: match.act(0, "vote"), lambda: match.view(4), match.recap):
        with pytest.raises(api.Refusal):
            wrong()


def test_a_users_bot_is_found_by_its_import_path(folder):
    (folder / "hasty.py").write_text(BOT)
    games = recaps("templar --games 3 --seed 1 --bots hasty:play --opponents sharp")
    assert [hand["inquisitions"] for recap in games for hand in recap["hands"][:3]] == [[]] * 9


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "Cannot load the bot mine:play: AttributeError"),
        ("def play(:", "SyntaxError"),
        ("play = 3", "is not a function"),
        ("def play(view, chance):\n    return 1 / 0", "mine.py, line 2: ZeroDivisionError"),
        ("play = lambda view, chance: 'judge'", "must return a Move or None"),
        ("play = lambda view, chance: None", "No bot will move"),
        ("from turncoat.api import Move\nplay = lambda *_: Move('x')", "fits none of 1."),
    ],
)
def test_a_faulty_bot_gets_one_clear_message(folder, source, message):
    (folder / "mine.py").write_text(source)
    result = simulate("templar --bots mine:play")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr


def test_an_interval_is_wilsons_and_counts_chances_that_go_together_once():
    single = rates([[("won", n < 30)] for n in range(100)])["won"]
    assert single.interval == pytest.approx((0.2189, 0.3958), abs=1e-4)
    together = rates([[("won", n < 30)] * 4 for n in range(100)])["won"]
    assert (together.hits, together.chances) == (120, 400)
    assert together.interval == pytest.approx(single.interval)
    assert rates([[("won", False)]] * 10)["won"].interval == pytest.approx((0, 0.2775), abs=1e-4)
