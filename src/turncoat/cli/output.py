"""Results go to standard output; progress and errors to standard error."""

from typing import NoReturn

import typer
from rich.console import Console

out = Console(highlight=False, markup=False, soft_wrap=True)
err = Console(highlight=False, markup=False, soft_wrap=True, stderr=True)


def fail(message: str) -> NoReturn:
    err.print(message, style="red")
    raise typer.Exit(1)
