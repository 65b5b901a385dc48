"""The schema. Times are UTC milliseconds and no key comes from a sequence, so rows can move between databases."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()


def _index_where_set(column: str) -> Index:
    """Idle rooms stay out of it, so a sweep costs the same however many there are."""
    is_set = text(f"{column} IS NOT NULL")
    return Index(f"ix_rooms_{column}", column, postgresql_where=is_set, sqlite_where=is_set)


rooms = Table(
    "rooms",
    metadata,
    Column("code", String(9), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("match", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("wake_at", BigInteger),
    Column("deadline", BigInteger),
    _index_where_set("wake_at"),
    _index_where_set("deadline"),
)

events = Table(
    "events",
    metadata,
    Column("room", String(9), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("match", Integer, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
)

# Every key that a room has ever known: it tells a former member from a stranger, and finds a browser's rooms.
keys = Table(
    "keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("room", String(9), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True, index=True),
)

# One row, touched by every sweep while any clock runs.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", BigInteger, nullable=False),
    Column("outage_ended_at", BigInteger, nullable=False),
)
