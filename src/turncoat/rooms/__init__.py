"""Seats, host, chat, deadlines and bot turns. No I/O, and time is an argument."""
