"""Turncoat: hidden-role party games, played from phones."""
