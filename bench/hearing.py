"""The chat reader against labelled lines: `make bench-hearing ARGS=FILE`.

Each line of the file is JSON, with `names`, `speaker`, `text`, `doubts` and `vouches`, by name.
A file that is named for a language, as those in `bench/talk/` are, is read in it.
A file with no `doubts` takes its labels from `tools/hearing/real/`.
With no file, it measures the written lines that are held out from training.
"""

import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, quantiles
from time import perf_counter

from tools.hearing.lines import Line, real, written
from turncoat import api
from turncoat.hearing import LANGUAGES


def signed(doubts: list[str], vouches: list[str]) -> tuple[str, ...]:
    return (*(f"-{name}" for name in doubts), *(f"+{name}" for name in vouches))


@dataclass
class Score:
    """A label with a question mark is arguable: it need not be heard, and may be."""

    heard: int = 0
    sure: int = 0
    right: int = 0
    wrong: int = 0
    mistakes: list[str] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.wrong)

    @property
    def recall(self) -> float:
        return self.right / self.sure


def labelled(path: Path) -> list[Line]:
    """The lines of a file that carry their own labels."""
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Line(row["names"], row["speaker"], row["text"], signed(row["doubts"], row["vouches"]))
        for row in rows
        if "doubts" in row
    ]


def score_of(lines: list[Line], language: str) -> Score:
    score = Score()
    for line in lines:
        names, began = line.names, perf_counter()
        heard = api.hear(line.text, names, names.index(line.speaker), language)
        score.milliseconds.append(1000 * (perf_counter() - began))
        found = {*signed([names[s] for s in heard.doubts], [names[s] for s in heard.vouches])}
        sure = {label for label in line.labels if not label.endswith("?")}
        wrong, missed = found - {label.rstrip("?") for label in line.labels}, sure - found
        score.heard += len(found)
        score.sure += len(sure)
        score.right += len(found & sure)
        score.wrong += len(wrong)
        if wrong or missed:
            score.mistakes.append(" ".join(["wrong", *wrong, "missed", *missed, ":", line.text]))
    return score


def report(title: str, lines: list[Line], language: str, errors: bool) -> None:
    score = score_of(lines, language)
    for mistake in score.mistakes if errors else ():
        print(mistake)
    times = score.milliseconds
    print(f"{title}: {len(lines)} lines, with {score.sure} doubts and vouches")
    print(f"Precision {score.precision:.1%}, recall {score.recall:.1%}")
    print(f"Precision {score.right / score.heard:.1%} if the arguable ones count as wrong")
    print(f"Mean {fmean(times):.2f} ms, 99th percentile {quantiles(times, n=100)[-1]:.2f} ms")
    print(f"{fmean(each > 2 for each in times):.1%} of lines take over 2 ms")


def main(path: Path | None, errors: bool) -> None:
    language = path.stem if path and path.stem in LANGUAGES else "en"
    api.hear("Load the reader first, Bram.", ["Ada", "Bram"], 0, language)
    if path is None:
        report("Held out", [line for line in written() if line.held_out], language, errors)
    elif lines := labelled(path):
        report(path.name, lines, language, errors)
    else:
        for part in ("seen", "unseen"):
            if lines := real(path, part):
                # To read the mistakes would be to see the lines.
                report(part.title(), lines, language, errors and part == "seen")


if __name__ == "__main__":
    paths = (Path(argument) for argument in sys.argv[1:] if argument != "--errors")
    main(next(paths, None), "--errors" in sys.argv)
