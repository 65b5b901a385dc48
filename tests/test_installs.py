import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.harness.server import ROOT

LINES = (ROOT / "constraints.txt").read_text().splitlines()


def test_the_constraints_are_exact_pins_and_name_no_host():
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/]+)?", line) for line in LINES)


def test_everything_declared_is_pinned_at_a_version_that_it_allows():
    pins = [(name, pin.split()[0]) for name, pin in (line.split("==", 1) for line in LINES)]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for declared in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        versions = [version for name, version in pins if name == canonicalize_name(declared.name)]
        assert any(version in declared.specifier for version in versions), "run `make constraints`"
