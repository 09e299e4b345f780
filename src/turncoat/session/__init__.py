"""A running room: a command comes in, is saved, its devices are told, and its clocks run.

It is handed its store, clock and alarm (see `ports.py`), so it runs wherever Python does.
"""
