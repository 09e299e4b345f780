"""The Traitors, for 4 to 6. Rule numbers are those of docs/traitors.md."""

from turncoat.games.traitors.game import TheTraitors

__all__ = ["TheTraitors"]
