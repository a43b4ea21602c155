"""Fixtures for tests that need a screen. They start their own, and never touch the user's."""

import os
import sys

import pytest
from hypothesis import settings

from sidedeck.testing import application
from tests.support.desktop import Desktop

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the bots' own process

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


def pytest_ignore_collect(collection_path):
    """A platform's own tests run on that platform."""
    platforms = {"linux": "linux", "windows": "win32"}
    return (
        any(name in collection_path.name and sys.platform != own for name, own in platforms.items()) or None
    )


@pytest.fixture(scope="session")
def display():
    """The name of an X server with a window manager, shared by this process's tests and set as DISPLAY."""
    if sys.platform != "linux":
        yield None
        return
    desktop = Desktop()  # never stopped from here: Xlib ends a process whose server goes away
    os.environ["DISPLAY"] = desktop.name
    os.environ.pop("WAYLAND_DISPLAY", None)
    yield desktop.name


@pytest.fixture
def root(display):
    """A Tk application's main window, 1000 by 700, focused. An exception in a callback fails the test."""
    with application() as root:
        yield root
