"""A refusal changes nothing, and depends only on what the refused player may know."""


class Refusal(Exception):
    """An input that cannot be taken. The message is for the player, and the rest for programs."""

    def __init__(self, reason: str, message: str, **details: int | str) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = details
