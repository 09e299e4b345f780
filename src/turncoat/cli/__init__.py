"""The `turncoat` command."""
