"""`make explore` and `make gallery`: new histories until enough steps have been made, or with a seed that one again."""

import argparse
import asyncio
import logging
import random
import shutil
import sys
import tempfile
from collections import Counter
from functools import partial

from scripts.harness.browser import chromium
from scripts.harness.server import ROOT
from tests.explorer.album import Album
from tests.explorer.exploring import STEPS_A_HISTORY, explore


async def main():
    logging.getLogger().addHandler(logging.NullHandler())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS_A_HISTORY)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--gallery", action="store_true", help="also keep a picture of each distinct screen")
    asked, folder = parser.parse_args(), ROOT / ".cache" / "explorer"
    shutil.rmtree(folder, ignore_errors=True)
    album = Album(folder, asked.gallery)
    seeds = iter(partial(random.randrange, 10**6), None) if asked.seed is None else [asked.seed]
    with tempfile.TemporaryDirectory() as scratch:
        async with chromium() as browser:
            made = await explore(f"sqlite:///{scratch}/site.db", browser, album, seeds, asked.steps)
    kinds = Counter(one.kind for one in album.findings.values())
    print(f"{made} steps. Found: {', '.join(f'{count} of {kind}' for kind, count in kinds.items()) or 'nothing'}.")
    if asked.gallery:
        print("{1} screens are in {0}".format(*album.write_gallery()))
    return bool(kinds) and not asked.gallery


sys.exit(asyncio.run(main()))
