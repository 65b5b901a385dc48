"""Format 3. Groups, members and people become rows, and only a match is a log. `old_logs.py` reads formats 1 and 2."""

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


def _key(name: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(64), primary_key=True, **options)


def _belongs_to(name: str, owner: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(64), sa.ForeignKey(owner, ondelete="CASCADE"), nullable=False, index=True)


def _create_people() -> None:
    state = (sa.Column("member", sa.Integer), _required("state", sa.String(8)), _required("data"))
    op.create_table("grants", _room(), _key("holder", index=True), *state)
    op.create_table("tokens", _room(), _key("hash"), _required("device", sa.String(64)))
    shown = (_required("key", sa.String(64)), _required("at", sa.BigInteger))
    op.create_table("invited", _room(), _key("device", index=True), *shown)
    op.create_table("people", _key("id"), sa.Column("offered_at", sa.BigInteger))
    times = (_required(name, sa.BigInteger) for name in ("added_at", "seen_at", "told_at"))
    op.create_table("devices", _key("hash"), _belongs_to("person", "people.id"), _required("agent"), *times)
    owners = (_belongs_to("person", "people.id"), _belongs_to("device", "devices.hash"))
    op.create_table("links", _key("hash"), *owners, sa.Column("expires_at", sa.BigInteger))
    op.drop_table("presence")
    op.create_table(
        "presence",
        _room(),
        _key("viewer"),
        sa.Column("process", sa.String(32), primary_key=True),
        sa.Column("looks_at", sa.String(9), primary_key=True),
        sa.Column("left_at", sa.BigInteger),
    )


def _create_daily_deals() -> None:
    def day_and_game() -> tuple[sa.Column[Any], ...]:
        return sa.Column("day", sa.Integer, primary_key=True, autoincrement=False), _key("game")

    op.create_table("deals", *day_and_game(), _required("seed", sa.String(64)))
    person = sa.Column("person", sa.String(64), sa.ForeignKey("people.id", ondelete="CASCADE"), primary_key=True)
    op.create_table("dailies", person, *day_and_game(), _required("code", sa.String(9)), sa.Column("score", sa.Integer))


def _move_subscriptions() -> None:
    """A browser's now covers all its groups. Of its copies in several, the newest is kept."""
    connection = op.get_bind()
    rows = connection.execute(
        sa.text(
            "SELECT key, CASE WHEN key IN (SELECT hash FROM devices) THEN '' ELSE room END AS room, "
            "endpoint, p256dh, auth, language, site, created_at FROM subscriptions ORDER BY created_at"
        )
    )
    kept = {row[:3]: row._asdict() for row in rows}
    op.drop_table("subscriptions")
    table = op.create_table(
        "subscriptions",
        _key("key"),
        sa.Column("room", sa.String(9), primary_key=True),
        sa.Column("endpoint", sa.Text, primary_key=True),
        _required("p256dh"),
        _required("auth"),
        _required("language", sa.String(8)),
        _required("site"),
        _required("created_at", sa.BigInteger),
    )
    op.bulk_insert(table, list(kept.values()))


def upgrade() -> None:
    op.drop_index("ix_rooms_parent")
    op.execute("ALTER TABLE rooms RENAME COLUMN seq TO version")
    op.execute("ALTER TABLE rooms RENAME COLUMN parent TO party")
    op.execute("UPDATE rooms SET party = code WHERE party IS NULL")
    op.create_index("ix_rooms_party", "rooms", ["party"])
    for name, kind, default in (("number", sa.Integer, "0"), ("length", sa.Integer, "0"), ("lobby", sa.Text, "")):
        op.add_column("rooms", sa.Column(name, kind, nullable=False, server_default=default))
    op.add_column("rooms", sa.Column("waits_for", sa.Text))
    op.add_column("chat", sa.Column("as_of", sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "groups", _room(), _required("version", sa.BigInteger), _required("data"), sa.Column("use", sa.Text)
    )
    op.create_table(
        "members",
        _room(),
        sa.Column("member", sa.Integer, primary_key=True),
        _required("data"),
        _required("seen_at", sa.BigInteger),
        _required("next_member", sa.Integer),
        sa.Column("gone", sa.String(8)),
    )
    _create_people()
    _create_daily_deals()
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
    _move_subscriptions()
    op.drop_table("keys")
    op.drop_table("results")
    op.execute("DELETE FROM totals")
    op.execute("DELETE FROM reviews")
