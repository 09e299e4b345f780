"""The log says where a fault was, and never its message, which could quote a game's secrets."""

import logging
import traceback

from aiohttp.http_exceptions import HttpProcessingError

log = logging.getLogger("turncoat")


def report(what: str, error: BaseException) -> None:
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where)


def _tell_in_our_own_way(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    # A stranger's bad request, or a lost connection, is nothing for the host to act on.
    if error and not isinstance(error, HttpProcessingError | ConnectionError):
        report("A request failed", error)
    return error is None


logging.getLogger("aiohttp.server").addFilter(_tell_in_our_own_way)
