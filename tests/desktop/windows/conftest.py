from contextlib import closing

import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Which also keeps the tests away from a copy that the user is running."""
    for name in "LOCALAPPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def editor():
    from tests.desktop.windows.user import Editor

    with closing(Editor()) as editor:
        yield editor
