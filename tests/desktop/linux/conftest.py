import pytest

from tests.desktop.linux.office import Office


@pytest.fixture
def office():
    """With an editor in front. Whatever the test does, Sidedeck must print no traceback."""
    with Office() as office:
        office.open_editor()
        yield office
        assert "Traceback" not in office.errors()
