"""From whom a spectator's line of chat is kept: member ids, with spaces between them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("chat", sa.Column("kept_from", sa.Text))
