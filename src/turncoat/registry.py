"""The one place where Python registers games. The client's is `web/src/main.tsx`."""

from pkgutil import resolve_name

from turncoat.bots.catalog import Catalog

# Where each game's `GameEntry` is, in the order that a lobby offers them.
_ENTRIES = [
    "turncoat.bots.templar:ENTRY",
    "turncoat.bots.traitors:ENTRY",
]

CATALOG = Catalog(*map(resolve_name, _ENTRIES))
