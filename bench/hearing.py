"""The chat reader against labelled lines: `make bench-hearing ARGS=FILE`.

Each line of the file is JSON, with `names`, `speaker`, `text`, `doubts` and `vouches`, by name.
A file that is named for a language, as those in `bench/talk/` are, is read in it.
A file with no `doubts` takes its labels from `tools/hearing/real/`.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean, quantiles
from time import perf_counter

from tools.hearing.lines import Line, real
from turncoat import api
from turncoat.hearing import LANGUAGES


def signed(doubts: list[str], vouches: list[str]) -> tuple[str, ...]:
    return (*(f"-{name}" for name in doubts), *(f"+{name}" for name in vouches))


def report(title: str, lines: list[Line], language: str, errors: bool) -> None:
    """A label with a question mark is arguable: it need not be heard, and may be."""
    count, times = Counter[str](), []
    for line in lines:
        names, began = line.names, perf_counter()
        heard = api.hear(line.text, names, names.index(line.speaker), language)
        times.append(1000 * (perf_counter() - began))
        found = {*signed([names[s] for s in heard.doubts], [names[s] for s in heard.vouches])}
        sure = {label for label in line.labels if not label.endswith("?")}
        wrong = found - {label.rstrip("?") for label in line.labels}
        count.update(found=len(found), sure=len(sure), right=len(found & sure), wrong=len(wrong))
        if errors and (wrong or sure - found):
            print("wrong", *wrong, "missed", *sure - found, ":", line.text)
    right, p99 = count["right"], quantiles(times, n=100)[-1]
    print(f"{title}: {len(lines)} lines, with {count['sure']} doubts and vouches")
    print(f"Precision {right / (right + count['wrong']):.1%}, recall {right / count['sure']:.1%}")
    print(f"Precision {right / count['found']:.1%} if the arguable ones count as wrong")
    print(f"Mean {fmean(times):.2f} ms, 99th percentile {p99:.2f} ms")


def main(path: Path, errors: bool) -> None:
    language = path.stem if path.stem in LANGUAGES else "en"
    api.hear("Load the reader first, Bram.", ["Ada", "Bram"], 0, language)
    rows = [json.loads(row) for row in path.read_text(encoding="utf-8").splitlines()]
    if "doubts" in rows[0]:
        lines = [
            Line(row["names"], row["speaker"], row["text"], signed(row["doubts"], row["vouches"]))
            for row in rows
        ]
        report(path.name, lines, language, errors)
        return
    for part in ("seen", "unseen"):
        if lines := real(path, part):
            # To read the mistakes would be to see the lines.
            report(part.title(), lines, language, errors and part == "seen")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--errors" in sys.argv[2:])
