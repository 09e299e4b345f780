"""A file for each part of the game. A phase says what may be done, and what follows it."""
