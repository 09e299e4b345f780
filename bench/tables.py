"""Results as Markdown, for docs/performance.md."""

from collections.abc import Iterable
from math import isnan

from bench.rig import Figures
from bench.trials import Result

COLUMNS = ("CPU, ms", "Actions a second", "Median, ms", "99th, ms", "Bytes", "kB a room")


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|---" * len(columns) + "|", flush=True)


def row(*cells: object) -> None:
    print("|", " | ".join(map(_spelt, cells)), "|", flush=True)


def cells(result: Result, paced: bool) -> list[float | str]:
    figures: Figures | None = result.paced if paced else result.flat_out
    assert figures is not None
    # Flat out, a room holds as much as its server had the speed to play.
    memory = figures.memory if paced and not isnan(figures.memory) else ""
    return [figures.cpu, figures.rate, figures.median, figures.p99, figures.bytes, memory]


def ratios(ours: Iterable[float | str], theirs: Iterable[float | str]) -> list[str]:
    pairs = zip(ours, theirs, strict=True)
    return ["" if isinstance(a, str) or isinstance(b, str) else f"*{a / b:.2f}*" for a, b in pairs]


def _spelt(cell: object) -> str:
    if not isinstance(cell, float):
        return f"{cell:,}" if isinstance(cell, int) else str(cell)
    return (
        f"{cell:,.0f}" if abs(cell) >= 100 else f"{cell:.1f}" if abs(cell) >= 10 else f"{cell:.2f}"
    )
