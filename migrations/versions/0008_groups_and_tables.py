"""Format 3. Groups, members and keys become rows, and only a match is a log. `old_logs.py` reads formats 1 and 2."""

import runpy
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _room() -> sa.Column[str]:
    return sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _required(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def upgrade() -> None:
    op.drop_index("ix_rooms_parent")
    op.execute("ALTER TABLE rooms RENAME COLUMN seq TO version")
    op.execute("ALTER TABLE rooms RENAME COLUMN parent TO party")
    op.execute("UPDATE rooms SET party = code WHERE party IS NULL")
    op.create_index("ix_rooms_party", "rooms", ["party"])
    for name, kind, default in (("number", sa.Integer, "0"), ("length", sa.Integer, "0"), ("lobby", sa.Text, "")):
        op.add_column("rooms", sa.Column(name, kind, nullable=False, server_default=default))
    op.create_table("groups", _room(), _required("version", sa.BigInteger), _required("data"))
    op.create_table(
        "members",
        _room(),
        sa.Column("member", sa.Integer, primary_key=True),
        _required("data"),
        _required("seen_at", sa.BigInteger),
        _required("next_member", sa.Integer),
    )
    op.create_table(
        "grants", _room(), sa.Column("hash", sa.String(64), primary_key=True, index=True), _required("data")
    )
    op.create_table(
        "matches",
        _room(),
        sa.Column("match", sa.Integer, primary_key=True),
        _required("party", sa.String(9)),
        _required("setup"),
        _required("players"),
        sa.Column("finished_at", sa.BigInteger),
        sa.Column("summary", sa.Text),
    )
    op.create_index("ix_matches_party", "matches", ["party", "finished_at", "room", "match"])
    op.create_table("deleted", sa.Column("code", sa.String(9), primary_key=True), _required("at", sa.BigInteger))

    # This folder is no package, and has another place in a wheel.
    runpy.run_path(str(Path(__file__).parents[1] / "old_logs.py"))["convert"](op.get_bind())
    op.drop_table("keys")
    op.drop_table("results")
    op.execute("DELETE FROM totals")
