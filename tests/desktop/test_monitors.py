import pytest

from sidedeck.desktop.monitors import Rect, on_screen

LAPTOP, LEFT = Rect(0, 0, 1280, 800), Rect(-1920, -100, 1920, 1080)


@pytest.mark.parametrize(
    "window", [Rect(-1500, 0, 900, 600), Rect(-450, 0, 900, 600), Rect(900, 0, 900, 600)]
)
def test_a_window_that_shows_stays(window):
    assert on_screen(window, [LAPTOP, LEFT]) == window


def test_a_window_whose_monitor_has_gone_comes_to_the_first():
    assert on_screen(Rect(-1500, 0, 900, 600), [LAPTOP]) == Rect(190, 100, 900, 600)
    assert on_screen(Rect(-1900, 0, 1800, 1000), [LAPTOP]) == LAPTOP


def test_left_of_the_screen_is_not_counted_from_the_right():
    assert LEFT.geometry == "1920x1080+-1920+-100"
