"""What happens when a real part is not on this machine."""

import os

import pytest


def unavailable(what, remedy):
    message = f"{what} is not available. {remedy}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)
