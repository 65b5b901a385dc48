"""The site's key for Web Push, browsers' subscriptions, and the pushes that are owed."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _browser() -> list[sa.Column[Any]]:
    return [
        sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("endpoint", sa.Text, primary_key=True),
    ]


def upgrade() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        *_browser(),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "pushes",
        *_browser(),
        sa.Column("kind", sa.String(8), primary_key=True),
        sa.Column("about", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    is_set = sa.text("due_at IS NOT NULL")
    op.create_index("ix_pushes_due_at", "pushes", ["due_at"], postgresql_where=is_set, sqlite_where=is_set)
