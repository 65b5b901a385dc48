"""An install on another kind of machine asks only for wheels that exist."""

import sys

import pytest
from packaging.requirements import Requirement

from scripts.harness.server import ROOT
from tests.hosting.image import output_of

PINS = list(map(Requirement, (ROOT / "constraints.txt").read_text().splitlines()))


@pytest.mark.parametrize(
    ("platform", "has_postgres_driver"),
    [
        ("x86_64-apple-darwin", True),
        ("aarch64-apple-darwin", True),
        ("x86_64-pc-windows-msvc", True),
        ("aarch64-pc-windows-msvc", False),
        ("aarch64-manylinux_2_36", True),
    ],
)
def test_nothing_needs_a_compiler(platform, has_postgres_driver):
    # http-ece has no wheel, and is plain Python.
    wheels_only = ("--only-binary", ":all:", "--no-binary", "http-ece")
    target = ("--python-platform", platform, "--python-version", "3.12", "--constraints", "constraints.txt")
    chosen = output_of(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", *target, *wheels_only, cwd=ROOT)
    assert ("psycopg-binary==" in chosen) == has_postgres_driver


@pytest.mark.parametrize(
    ("machine", "kernel"), [("armv7l", "6.1.21-v7+"), ("aarch64", "6.1.21-v8+"), ("aarch64", "6.6.31+rpt-rpi-2712")]
)
def test_a_32_bit_raspberry_pi_is_spared_what_it_cannot_build_whatever_its_kernel(machine, kernel):
    pi = {"sys_platform": "linux", "platform_machine": machine, "platform_release": kernel}
    wanted = {pin.name for pin in PINS if pin.marker is None or pin.marker.evaluate(pi)}
    assert "psycopg" in wanted
    assert not wanted & {"psycopg-binary", "uvloop", "httptools"}
