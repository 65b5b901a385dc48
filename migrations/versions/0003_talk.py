"""Chat and presence, which are no part of a room's log."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _room() -> sa.Column[str]:
    return sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table("stirs", _room(), sa.Column("count", sa.BigInteger, nullable=False))
    op.create_table(
        "chat",
        _room(),
        sa.Column("audience", sa.String(16), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("member", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("face", sa.Integer, nullable=False),
        sa.Column("text", sa.Text),
        sa.Column("reaction", sa.String(32)),
    )
    op.create_table(
        "processes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "presence",
        _room(),
        sa.Column("viewer", sa.String(64), primary_key=True),
        sa.Column("process", sa.String(32), primary_key=True),
        sa.Column("left_at", sa.BigInteger),
    )
