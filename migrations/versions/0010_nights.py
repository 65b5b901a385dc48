"""Format 4. A night is a row, and a match's summary has every seat's counts. `old_nights.py` works both out.

A daily deal has the zone that it was played in, and reviews are worked out again, with their verdicts.
"""

import runpy
from pathlib import Path

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("room", sa.String(9), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.Column("champions", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    # This folder is no package, and has another place in a wheel.
    runpy.run_path(str(Path(__file__).parents[1] / "old_nights.py"))["convert"](op.get_bind())
    op.execute("DELETE FROM totals")
    op.execute("DELETE FROM reviews")
    op.add_column("dailies", sa.Column("zone", sa.String(64), nullable=False, server_default="Asia/Tehran"))
