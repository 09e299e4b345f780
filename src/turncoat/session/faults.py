"""Logs a fault by its type and place. Its message is left out, since it could quote a secret."""

import logging
import traceback

log = logging.getLogger("turncoat")


def report(what: str, error: BaseException) -> None:
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where)
