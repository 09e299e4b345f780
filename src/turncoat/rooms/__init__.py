"""A room as frozen data, and what each command does to it. No I/O, and no clock."""
