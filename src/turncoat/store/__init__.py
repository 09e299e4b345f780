"""Where rooms and recaps are kept, as bytes.

To add a store, implement `Database` in a file beside `sqlite.py`, and open it in `cli/serve.py`.
"""
