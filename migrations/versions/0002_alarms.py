"""When a room next needs a server, and the pulse that shows an outage."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in ("wake_at", "deadline"):
        op.add_column("rooms", sa.Column(column, sa.BigInteger))
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(f"ix_rooms_{column}", "rooms", [column], postgresql_where=is_set, sqlite_where=is_set)
    op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.BigInteger, nullable=False),
        sa.Column("outage_ended_at", sa.BigInteger, nullable=False),
    )
