"""Format 4. Claims, bans and prompts become rows, and a link no longer hangs on the device that made it."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _part_of(owner: str, name: str, length: int = 64, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), sa.ForeignKey(owner, ondelete="CASCADE"), **options)


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _move_claims() -> None:
    """Each stood inside its grant, and a refused one was that holder's ban."""
    claims = op.create_table(
        "claims",
        _part_of("rooms.code", "room", 9, primary_key=True),
        sa.Column("holder", sa.String(64), primary_key=True, index=True),
        _required("data", sa.Text),
    )
    bans = op.create_table(
        "bans",
        _part_of("rooms.code", "room", 9, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _required("holder", sa.String(64), index=True),
        _required("kind", sa.String(8)),
        _required("at", sa.BigInteger),
        sa.Column("member", sa.Integer),
    )
    connection = op.get_bind()
    grants: list[dict[str, Any]] = []
    waiting: list[dict[str, Any]] = []
    refused: list[dict[str, Any]] = []
    for room, holder, data in connection.execute(sa.text("SELECT room, holder, data FROM grants")).all():
        # One that is damaged stays as it is, so that `check` names its room.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            grant, key = json.loads(data), {"room": room, "holder": holder}
            if (claim := grant.pop("claim")) and claim.pop("refused"):
                facts = {"kind": "refused", "at": int(claim["at"]), "member": claim["member"] and int(claim["member"])}
                refused.append({**key, "number": len(refused) + 1, **facts})
            elif claim:
                waiting.append({**key, "data": json.dumps(claim)})
            grants.append({**key, "data": json.dumps(grant, separators=(",", ":"))})
    if grants:
        connection.execute(sa.text("UPDATE grants SET data = :data WHERE room = :room AND holder = :holder"), grants)
    op.bulk_insert(claims, waiting)
    op.bulk_insert(bans, refused)


def _move_prompts() -> None:
    op.create_table(
        "prompts",
        _part_of("devices.hash", "device", primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        _required("since", sa.BigInteger),
    )
    op.execute(
        "INSERT INTO prompts SELECT own.hash, 'new_device', min(other.added_at) FROM devices own "
        "JOIN devices other ON other.person = own.person AND other.added_at > own.told_at GROUP BY own.hash"
    )
    op.execute(
        "INSERT INTO prompts SELECT hash, 'recovery', added_at FROM devices "
        "WHERE person IN (SELECT id FROM people WHERE offered_at IS NULL)"
    )
    op.execute("ALTER TABLE devices DROP COLUMN told_at")
    op.execute("ALTER TABLE people DROP COLUMN offered_at")


def _move_links() -> None:
    """Nothing says which devices used a recovery link, so it counts as known to all its person's."""
    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT hash, person, expires_at FROM links")).mappings().all()
    known = connection.execute(
        sa.text(
            "SELECT devices.hash AS device, links.hash AS link FROM links JOIN devices USING (person) "
            "WHERE links.expires_at IS NULL OR devices.hash = links.device"
        )
    ).all()
    # SQLite cannot drop a column that has a foreign key.
    op.drop_table("links")
    links = op.create_table(
        "links",
        sa.Column("hash", sa.String(64), primary_key=True),
        _part_of("people.id", "person", nullable=False, index=True),
        sa.Column("expires_at", sa.BigInteger),
    )
    link_devices = op.create_table(
        "link_devices",
        _part_of("devices.hash", "device", primary_key=True),
        _part_of("links.hash", "link", primary_key=True, index=True),
    )
    op.bulk_insert(links, [dict(row) for row in rows])
    op.bulk_insert(link_devices, [row._asdict() for row in known])


def upgrade() -> None:
    _move_claims()
    _move_prompts()
    _move_links()
    # Deleting a group looks its subscriptions up.
    op.create_index("ix_subscriptions_room", "subscriptions", ["room"])
