"""Logs, as one JSON object a line on standard error."""

import json
import logging
import os
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

_FACTS = ("room", "version", "cause", "address")


class JsonLines(logging.Formatter):
    """An exception is logged as its type and its stack. Its message could quote a token, a name or a deck."""

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            # Libraries put their objects' reprs in arguments and on later lines.
            "message": (record.getMessage() if record.name.startswith("app.") else str(record.msg)).partition("\n")[0],
            **{fact: getattr(record, fact) for fact in _FACTS if hasattr(record, fact)},
        }
        if record.exc_info and (error := record.exc_info[1]):
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            if isinstance(error, OSError) and isinstance(error.errno, int):
                line["cause"] = os.strerror(error.errno)
            line["stack"] = [f"{'/'.join(Path(at.filename).parts[-2:])}:{at.lineno} {at.name}" for at in frames]
        return json.dumps(line)


def configuration(level: str) -> dict[str, Any]:
    """Libraries stay at `warning` whatever the level: below it they log addresses, frames and rows."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": "app.ops.logs.JsonLines"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {"app": {"level": level.upper()}},
    }
