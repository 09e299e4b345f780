"""The English reader's network, and the lines that it learns from and is measured on."""

import random
from pathlib import Path

import pytest

from bench.hearing import labelled, score_of
from tools.hearing import lines
from turncoat import api
from turncoat.hearing.english.matrix import Matrix
from turncoat.hearing.english.network import UNKNOWN, known_form, trained
from turncoat.hearing.english.verdicts import marked

NAMES = ["Sam", "Beatrix", "Conrad", "Priya"]


def test_a_packed_product_is_the_ordinary_one():
    dice = random.Random(1)
    for _ in range(200):
        height, width = dice.randint(1, 70), dice.randint(1, 70)
        rows = [[dice.randint(-128, 127) for _ in range(width)] for _ in range(height)]
        vector = [dice.randint(-50_000, 50_000) for _ in rows]
        matrix = Matrix(bytes(entry % 256 for row in rows for entry in row), width)
        product = [sum(vector[r] * rows[r][c] for r in range(height)) for c in range(width)]
        once = matrix.times(vector)
        assert [*matrix.unpack(once)] == product
        assert [*matrix.unpack(matrix.times(vector, once))] == [2 * each for each in product]


def test_the_network_is_never_told_which_seat_a_player_has():
    words, mentions = marked("@3 and @0@1 chose @1@2 over @0 , so @3 lied", 0)
    assert " ".join(words) == (
        "<start> <player> and <we> chose <players-again> over <me> , so <player-again> lied <end>"
    )
    assert mentions == {3: [1, 10], 1: [3, 5], 2: [5]}


def test_a_new_word_is_read_as_its_stem_or_as_unknown():
    known = {"bluff": 0, "bluffs": 1}
    forms = [known_form(word, known) for word in ("bluffs", "bluffing", "zebra")]
    assert forms == ["bluffs", "bluff", UNKNOWN]


def test_the_network_alone_tells_the_players_of_a_line_apart():
    line = marked("@1 asked me , and i trust @2 but @3 is lying", 0)
    chances = trained().chances(*line)
    assert min(chances[1].nothing, chances[2].vouch, chances[3].doubt) > 0.5
    assert sum(chances[1]) == pytest.approx(1)


@pytest.mark.parametrize("word", ["conrad", "evil", "not", "conrad is evil", "?", "<player>"])
def test_the_longest_line_of_one_word_is_read_without_an_error(word):
    text = f"priya {f'{word} ' * 5000}"[:4990] + " beatrix"
    heard = api.hear(text, NAMES, 0)
    assert {*heard.doubts, *heard.vouches} <= {1, 2, 3}


def test_it_hears_plain_lines_that_it_was_not_trained_on():
    score = score_of(labelled(Path(__file__).parents[2] / "bench/talk/en.jsonl"), "en")
    assert score.precision > 0.94
    assert score.recall > 0.94


def test_each_written_label_is_of_a_player_whom_its_line_names():
    labels = [(line.text.lower(), label) for line in lines.written() for label in line.labels]
    forms = {s + name + q for s in "-+" for name in lines.TABLE[1:] for q in ("", "?", "??")}
    assert {label for _, label in labels} == forms
    assert [text for text, label in labels if label.strip("-+?").lower() not in text] == []
