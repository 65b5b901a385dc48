"""What every store has: the database, and a short way to run a statement that stands alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Executable

from app.store.database.connection import Database

Values = Mapping[str, Any]


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _rows(self, query: Executable, **values: object) -> Sequence[Any]:
        async with self._database.reading() as connection:
            return (await connection.execute(query, values)).all()

    async def _value(self, query: Executable, **values: object) -> Any | None:
        """The first column of the first row, if there is one."""
        return rows[0][0] if (rows := await self._rows(query, **values)) else None

    async def _write(self, statement: Executable, values: Values | Sequence[Values] | None = None) -> None:
        """In a transaction of its own."""
        async with self._database.writing() as connection:
            await connection.execute(statement, values)
