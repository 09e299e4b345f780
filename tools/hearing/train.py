"""Train the English chat reader's network, and write it into the package.

make hearing ARGS=REAL_LINES
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import torch
from msgspec import msgpack
from msgspec.structs import replace

from tools.environment import ROOT
from tools.hearing.examples import Example, batches, examples_of, training_lines
from tools.hearing.fitting import fit
from tools.hearing.model import Model
from tools.hearing.teacher import taught

OUT = ROOT / "src/turncoat/hearing/english/network.msgpack"
EPOCHS, BATCH, SEED = 24, 256, 0
# An epoch has every labelled line and this share of the teacher's. Some are run together in pairs.
TAUGHT, JOINED = 0.5, 0.1
JOINS = ([".", "also"], [",", "and"], [",", "but"], ["."], ["."], ["."])


def joined(first: Example, second: Example, join: list[str]) -> Example:
    opening = first.words[:-1] + ([] if first.words[-2] in ".?!" else join)
    moved = [
        replace(each, mentions=[at + len(opening) - 1 for at in each.mentions])
        for each in second.players
    ]
    return replace(first, words=opening + second.words[1:], players=first.players + moved)


def train(labelled: list[Example], lessons: list[Example]) -> Model:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    model, dice = Model(Counter(word for each in labelled for word in each.words)), Random(SEED)

    def epoch() -> Iterator[list[Example]]:
        mixed = labelled + dice.sample(lessons, int(len(lessons) * TAUGHT))
        dice.shuffle(mixed)
        pairs = int(len(mixed) * JOINED / 2)
        long = [joined(mixed.pop(), mixed.pop(), dice.choice(JOINS)) for _ in range(pairs)]
        return batches(mixed + long, BATCH, dice)

    fit(model, EPOCHS, epoch, rate=6e-3, decay=0.05)
    return model


def main(real_lines: str) -> None:
    model = train(examples_of(training_lines(Path(real_lines))), taught())
    OUT.write_bytes(msgpack.encode(model.export()))


if __name__ == "__main__":
    main(*sys.argv[1:])
