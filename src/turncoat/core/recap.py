"""A finished game is plain data, which no later rule can alter."""

from typing import Any

import msgspec


def plain(value: object) -> dict[str, Any]:
    """Through JSON, so that a recap in memory equals one read back from a file."""
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])
