"""Templar Intrigue, solved. The only user of SciPy, which a server never imports."""
