"""Where games are saved."""

from pathlib import Path
from typing import Annotated

import platformdirs
from typer import Option

Data = Annotated[
    Path | None, Option(envvar="TURNCOAT_DATA", metavar="DIR", help="Where games are saved.")
]


def data_folder(chosen: Path | None) -> Path:
    return (chosen or platformdirs.user_data_path("turncoat", appauthor=False)).expanduser()
