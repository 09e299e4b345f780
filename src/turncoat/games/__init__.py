"""The rules of each game. They are pure: no clock, I/O or global randomness."""
