"""When each member last came, and which rooms were deleted."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "visits",
        sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("next_member", sa.Integer, nullable=False),
    )
    op.execute(f"INSERT INTO visits SELECT code, 0, {time.time_ns() // 10**6}, 0 FROM rooms WHERE parent IS NULL")
    op.create_table(
        "deleted", sa.Column("code", sa.String(9), primary_key=True), sa.Column("at", sa.BigInteger, nullable=False)
    )
