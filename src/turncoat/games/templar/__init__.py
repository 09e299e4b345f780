"""Templar Intrigue, for 7 to 10. Rule numbers are those of docs/templar.md."""

from turncoat.games.templar.game import TemplarIntrigue

__all__ = ["TemplarIntrigue"]
