"""Scripts that build and check the project. None of them is installed."""
