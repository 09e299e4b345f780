"""Fine-tune a language model on the labelled lines, and have it label remixes of them.

The model is far too slow to ship, but its labels give the network more to learn from.
"""

import sys
from itertools import islice
from pathlib import Path
from random import Random

import torch
from msgspec import msgpack
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from tools.environment import ROOT
from tools.hearing.examples import Example, batches, examples_of, training_lines
from tools.hearing.fitting import fit
from tools.hearing.lines import TABLE, Line
from tools.hearing.remixes import remixes
from turncoat.core.seats import Seat
from turncoat.hearing.english.network import Chances
from turncoat.hearing.english.words import seats_in

LESSONS = ROOT / "build/hearing/lessons.msgpack"
PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS, BATCH, REMIXES, SEED = 2, 32, 480_000, 0
# Each is one word to the model, and could be a man's or a woman's.
NAMES = "Alex Sam Jordan Taylor Chris Kim Lee Morgan Jamie Robin Casey Pat"

# A remix, and the teacher's chances for each seat that it names.
Lesson = tuple[str, dict[Seat, Chances]]


class Teacher(nn.Module):
    def __init__(self, dice: Random) -> None:
        super().__init__()
        self.dice, self.tokenizer = dice, AutoTokenizer.from_pretrained(PRETRAINED)
        self.encoder = AutoModel.from_pretrained(
            PRETRAINED,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.encoder.embeddings.requires_grad_(requires_grad=False)
        self.verdict = nn.Linear(self.encoder.config.hidden_size, len(Chances._fields))

    def forward(self, batch: list[Example]) -> Tensor:
        """A player's scores are the mean of those at their names."""
        words, seats = zip(*map(self._named, batch), strict=True)
        pieces = self.tokenizer(words, is_split_into_words=True, padding=True, return_tensors="pt")
        scores = self.verdict(self.encoder(**pieces).last_hidden_state)
        players = [(row, player.seat) for row, each in enumerate(batch) for player in each.players]
        named = torch.tensor(
            [[seats[row].get(at) == seat for at in pieces.word_ids(row)] for row, seat in players]
        )[..., None]
        return (scores[[row for row, _ in players]] * named).sum(1) / named.sum(1)

    def _named(self, example: Example) -> tuple[list[str], dict[int, Seat]]:
        """The line with names for its seats again, and the seat that each of those is."""
        names, words, seats = NAMES.split(), list[str](), {}
        self.dice.shuffle(names)
        names[example.speaker] = "me"
        for word in example.tidied.split():
            listed = seats_in(word)
            words += [] if listed else [word]
            for place, seat in enumerate(listed, 1):
                words += [] if place == 1 else ["and" if place == len(listed) else ","]
                seats[len(words)] = seat
                words.append(names[seat])
        return words, seats


def lessons_from(teacher: Teacher, lines: list[Line], dice: Random) -> list[Lesson]:
    remixed = [*islice(remixes(lines, dice), REMIXES)]
    lessons = []
    teacher.requires_grad_(requires_grad=False)
    for batch in batches(examples_of(remixed), 2 * BATCH, dice):
        chances = iter(teacher(batch).softmax(-1).tolist())
        for each in batch:
            lessons.append((each.text, {p.seat: Chances(*next(chances)) for p in each.players}))
    return lessons


def taught() -> list[Example]:
    """The stored lessons, as the reader now tidies them."""
    lessons = dict(msgpack.decode(LESSONS.read_bytes(), type=list[Lesson]))
    examples = examples_of(Line(TABLE, TABLE[0], text) for text in lessons)
    for each in examples:
        for player in each.players:
            player.chances = lessons[each.text].get(player.seat, player.chances)
    return examples


def main(real_lines: str) -> None:
    torch.manual_seed(SEED)
    lines, dice = training_lines(Path(real_lines)), Random(SEED)
    teacher, examples = Teacher(dice), examples_of(lines)
    fit(teacher, EPOCHS, lambda: batches(examples, BATCH, dice), rate=1.5e-4, decay=0.01)
    LESSONS.parent.mkdir(parents=True, exist_ok=True)
    LESSONS.write_bytes(msgpack.encode(lessons_from(teacher, lines, dice)))


if __name__ == "__main__":
    main(*sys.argv[1:])
