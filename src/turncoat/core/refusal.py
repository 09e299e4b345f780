"""A refusal changes nothing, and depends only on what the refused player may know."""


class Refusal(Exception):
    """An input that cannot be taken: `reason` is for programs, the message for the player."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason
