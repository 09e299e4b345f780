"""`turncoat backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from turncoat.cli.data_folder import Data, data_folder
from turncoat.cli.output import fail, out
from turncoat.session.ports import StoreError
from turncoat.store.backup import back_up


def backup(
    file: Annotated[Path, Argument(help="A new file to copy the database to.")], data: Data = None
) -> None:
    """Copy every saved room and recap to one file. It is safe while serving."""
    try:
        back_up(data_folder(data), file.expanduser().absolute())
    except StoreError as error:
        fail(str(error))
    out.print(f"Saved {file}")
