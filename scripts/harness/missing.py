"""What happens when a real part is not on this machine."""

import os
import shutil

import pytest


def unavailable(what, remedy):
    message = f"{what} is not available. {remedy}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def program(name, package=None):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or unavailable(name, f"Run `apt install {package or name}`.")
