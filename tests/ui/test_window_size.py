from types import SimpleNamespace

import pytest

from sidedeck.ui.toplevel import size_window


@pytest.mark.parametrize(
    ("screen", "dpi", "size"),
    [
        ((1366, 768), 96, (960, 648)),
        ((1920, 1080), 100, (1040, 702)),
        ((1920, 1080), 144, (1280, 864)),
        ((3840, 2160), 192, (2080, 1404)),
        ((800, 600), 144, (760, 513)),
    ],
)
def test_the_first_window_suits_the_screen(screen, dpi, size):
    window = SimpleNamespace(
        winfo_screenwidth=lambda: screen[0],
        winfo_screenheight=lambda: screen[1],
        winfo_fpixels=lambda _: dpi,
        geometry=lambda _: None,
    )
    assert size_window(window) == size
