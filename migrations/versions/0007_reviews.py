"""The coach's reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
