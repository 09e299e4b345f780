"""The built browser client. Its links are all relative, so it works under any sub-path."""

from hashlib import sha256
from html import escape
from pathlib import Path

STATIC = Path(__file__).parent / "static"


class ClientMissingError(Exception):
    pass


class Client:
    def __init__(self, folder: Path = STATIC) -> None:
        try:
            self._page = (folder / "index.html").read_text(encoding="utf-8")
        except FileNotFoundError:
            raise ClientMissingError(
                "The browser client is not built. Run: python run.py"
            ) from None
        self.assets = {path.name: path for path in (folder / "assets").iterdir()}
        # The page names its scripts and styles by their hashes, so it changes when any does.
        self.build = sha256(self._page.encode()).hexdigest()[:12]

    def page(self, path: str, address: str) -> str:
        base = "../" * (path.count("/") - 1) or "./"
        head = (
            f'<head><base href="{base}"><meta name="build" content="{self.build}">'
            f'<meta name="address" content="{escape(address)}">'
        )
        return self._page.replace("<head>", head, 1)
