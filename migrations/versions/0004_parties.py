"""Side tables, the audience's guesses, the list of finished matches, and from whom a line of chat is kept."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _room() -> sa.Column[str]:
    return sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("chat", sa.Column("kept_from", sa.Text))
    op.add_column("stirs", sa.Column("slips", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("parent", sa.String(9)))
    is_set = sa.text("parent IS NOT NULL")
    op.create_index("ix_rooms_parent", "rooms", ["parent"], postgresql_where=is_set, sqlite_where=is_set)
    op.create_table(
        "slips",
        _room(),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String(8), primary_key=True),
        sa.Column("turn", sa.Integer, primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("value", sa.String(32), nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
    )
    # Older matches are listed from their logs when a room's list is first asked for.
    op.create_table(
        "results",
        _room(),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("party", sa.String(9), nullable=False),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("ix_results_party", "results", ["party", "finished_at", "room", "match"])
    op.create_table(
        "totals", _room(), sa.Column("until", sa.BigInteger, nullable=False), sa.Column("data", sa.Text, nullable=False)
    )
