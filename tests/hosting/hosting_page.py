"""The commands on the hosting page, so that tests run them as they are written."""

import re

from scripts.harness.server import ROOT


def commands_with(words, project=ROOT):
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (project / "docs" / "hosting.md").read_text())
    (block,) = (block for block in blocks if words in block)
    return re.sub(r"(?m)^   ", "", block)
