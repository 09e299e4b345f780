"""Several servers under the same load, measured in turns, so that a slow spell falls on all."""

import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from msgspec import Struct
from msgspec.structs import astuple

from bench.load.generator import Load
from bench.rig import Figures, Rig


class Result(Struct):
    """Medians over the repeats."""

    paced: Figures
    flat_out: Figures | None


def trial(
    loads: Sequence[Load], repeats: int = 5, seconds: int = 4, flat_out: bool = True
) -> list[Result]:
    print("Measuring", *loads, sep="\n  ", file=sys.stderr)
    with ExitStack() as stack:
        rigs = [Rig(load, stack) for load in loads]
        with ThreadPoolExecutor() as together:
            first, *others = together.map(Rig.fill, rigs)
        if any(record != first for record in others):
            sys.exit("The servers kept different records of the same hand.")

        def medians(paced: bool) -> list[Figures]:
            turns = [[rig.window(seconds, paced) for rig in rigs] for _ in range(repeats)]
            by_rig = (map(astuple, windows) for windows in zip(*turns, strict=True))
            return [Figures(*map(median, zip(*each, strict=True))) for each in by_rig]

        paced = medians(paced=True)
        flat = medians(paced=False) if flat_out else [None] * len(rigs)
        return list(map(Result, paced, flat))
