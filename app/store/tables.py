"""The schema. Times are UTC milliseconds and no key comes from a sequence, so rows can move between databases."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(9), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("match", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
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
