"""The English reader's network, and the lines that it learns from and is measured on."""

import json
import random
from itertools import islice
from pathlib import Path

import pytest

from bench.hearing import labelled, score_of
from tools.hearing import lines
from tools.hearing.examples import training_lines
from tools.hearing.remixes import remixes
from turncoat import api
from turncoat.hearing.english.matrix import Matrix
from turncoat.hearing.english.network import UNKNOWN, known_form, trained
from turncoat.hearing.english.subjects import resolved, untagged
from turncoat.hearing.english.verdicts import marked

NAMES = ["Sam", "Beatrix", "Conrad", "Priya"]


def test_a_packed_product_is_the_ordinary_one_rounded_down():
    dice, levels = random.Random(1), range(-16, 17)
    for _ in range(200):
        height, width = dice.randint(1, 100), dice.randint(1, 100)
        rows = [[dice.randint(-128, 127) for _ in range(width)] for _ in range(height)]
        vector = [dice.choice(levels) for _ in rows]
        matrix = Matrix(bytes(entry % 256 for row in rows for entry in row), width, levels)
        product = [sum(vector[r] * rows[r][c] for r in range(height)) for c in range(width)]
        once = matrix.times(vector)
        assert [*matrix.coarse(once)] == [each // 256 + 128 for each in product]
        twice = matrix.times_levels(map(levels.index, vector), once)
        assert matrix.coarse(twice) == matrix.coarse(2 * once)


def test_a_column_that_overflows_raises_no_error():
    matrix = Matrix(bytes([127, 128]), 2)
    assert len(matrix.coarse(matrix.times([10_000]))) == 2


def test_the_network_is_never_told_which_seat_a_player_has():
    words, mentions = marked("@3 and @0@1 chose @1@2 over @0 , so @3 lied", 0)
    assert " ".join(words) == (
        "<start> <player> and <we> chose <players-again> over <me> , so <player-again> lied <end>"
    )
    assert mentions == {3: [1, 10], 1: [3, 5], 2: [5]}


def test_the_network_is_told_which_mentions_were_pronouns():
    line = resolved("@1 , you say @2 is good but she lied", addressed=1, speaker=0)
    assert untagged(line) == "@1 , @1 say @2 is good but @2 lied"
    words, mentions = marked(line, 0)
    assert " ".join(words) == "<start> <player> , <you> say <player> is good but <one> lied <end>"
    assert mentions == {1: [1, 3], 2: [5, 9]}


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


def test_training_leaves_out_the_held_out_lines_and_real_ones_that_are_not_marked_seen(tmp_path):
    stranger = {"names": NAMES, "speaker": "Sam", "text": "conrad has a very loud hat"}
    (real := tmp_path / "real.jsonl").write_text(json.dumps(stranger))
    learnt = {line.text for line in training_lines(real)}
    held_out = {line.text for line in lines.written() if line.held_out}
    assert 10 < len(learnt) / len(held_out) < 30
    assert learnt.isdisjoint({*held_out, stranger["text"]})


def test_remixes_are_new_and_name_only_the_training_table():
    said = ["i trust conrad for now", "i trust priya's word on this", "beatrix lied on this vote"]
    given = [lines.Line(NAMES, "Sam", text) for text in said]
    made = [line.text for line in islice(remixes(given, random.Random(1)), 30)]
    words = {word.removesuffix("'s") for text in made for word in text.split()}
    assert len({*made}) == 30
    assert words.isdisjoint(name.lower() for name in NAMES)
    assert not words.isdisjoint(name.lower() for name in lines.TABLE)
