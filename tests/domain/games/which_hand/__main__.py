"""`dorehami`, with this game in it: `python -m tests.domain.games.which_hand serve`."""

from app.cli import cli
from app.domain.games.registry import register

if __name__ == "__main__":
    register("tests.domain.games.which_hand")
    cli(prog_name="dorehami")
