"""Other ASGI servers log each request's address, which may be a private link or hold a room's key."""

import logging
import re

_LOGGERS = ("uvicorn.access", "uvicorn.error", "hypercorn.access")
# A query, or a part of a path that is longer than any word of ours.
_SECRET = re.compile(r'(?<=\?)[^\s"]+|(?<=/)[^\s"/?]{24,}')


def keep_secrets_out_of_server_logs() -> None:
    for name in _LOGGERS:
        logging.getLogger(name).addFilter(_without_secrets)


def _without_secrets(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        # uvicorn's formatter takes these apart again.
        record.args = tuple(_SECRET.sub("...", one) if isinstance(one, str) else one for one in record.args)
    else:
        record.msg, record.args = _SECRET.sub("...", record.getMessage()), ()
    return True
