"""Both kinds of tray, each in a real panel."""

import shutil
import time
from pathlib import Path

from tests.desktop.linux.office import BOSS_KEY
from tests.support.desktop import wait_for

FELT, GREY = "#11684a", "#8b9096"  # in the icon, and in the inconspicuous one


def icon_in(office, kind, colour=FELT):
    """Where to click, once a window of that class shows the icon at its left."""
    shown = wait_for(lambda: [each for each in office.on_screen(kind) if colour in office.colours(each)])
    x, y, _, height = office.place(shown[0])
    return x + height // 2, y + height // 2


def choose(office, icon, steps_up):
    """From the menu, counting from its end: Quit, Settings, Sound, and the last game."""
    office.click(*icon, button=3)
    wait_for(office.menus)
    time.sleep(0.1)  # a menu takes the keyboard just after it appears
    for key in "Down", *["Up"] * steps_up, "Return":
        office.press(key)


def test_the_embedded_icon(office):
    app = office.launch("--hidden")
    assert office.status()[2] is False
    panel = office.start("trayer")  # which starts late
    icon_in(office, "SidedeckTray")
    panel.kill()
    wait_for(lambda: not office.status()[2] and not office.on_screen("SidedeckTray"))
    office.start("trayer")
    icon = icon_in(office, "SidedeckTray")

    office.click(*icon)
    office.wait_shown()
    office.click(*icon)
    office.wait_hidden()

    choose(office, icon, 3)
    wait_for(lambda: office.settings().get("sound") is True)
    office.wait_hidden()
    choose(office, icon, 4)
    office.wait_shown()
    assert office.title() == "Spite and Malice – Sidedeck"

    office.click(*icon, button=3)
    wait_for(office.menus)
    office.press(BOSS_KEY)
    office.wait_hidden()
    wait_for(lambda: not office.menus() and office.keyboard_is_free())  # the window goes first

    office.calm_down()
    office.hold(BOSS_KEY)  # while it is held, a menu cannot have the keyboard
    office.wait_shown()
    office.click(*icon, button=3)
    time.sleep(0.2)
    office.catch_up()
    office.release(BOSS_KEY)
    wait_for(lambda: not office.menus())

    choose(office, icon, 1)
    assert app.wait(20) == 0
    assert office.on_screen("SidedeckTray") == []


def test_the_icon_can_be_made_inconspicuous_and_turned_off(office):
    office.start("trayer")
    office.launch()
    icon_in(office, "SidedeckTray")
    for key in "Control_L+comma", *["Down"] * 6, "Right":
        office.press(key)
    icon_in(office, "SidedeckTray", GREY)
    office.press("Right")
    wait_for(lambda: not office.on_screen("SidedeckTray"))
    assert office.settings() == {"tray": "off"}


def test_the_status_notifier_item_in_xfce(office):
    office.start_bus()
    (folder := office.home / ".config/xfce4/xfconf/xfce-perchannel-xml").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("xfce4-panel.xml"), folder)
    office.start(next(Path("/usr").glob("lib*/*/xfce4/xfconf/xfconfd")))
    app = office.launch("--hidden")

    def start_panel():
        panel = office.start("xfce4-panel", "--disable-wm-check")
        # This panel embeds windows too, and then there must be just the one icon.
        wait_for(lambda: office.status()[2] and not office.on_screen("SidedeckTray"))
        return panel, icon_in(office, "Xfce4-panel")

    panel, icon = start_panel()
    office.click(*icon)
    office.wait_shown()
    office.click(*icon)
    office.wait_hidden()

    panel.terminate()
    panel.wait()
    wait_for(lambda: not office.status()[2])
    panel, icon = start_panel()
    for sound in True, False:
        choose(office, icon, 3)
        wait_for(lambda sound=sound: office.settings().get("sound") is sound)
    choose(office, icon, 1)
    assert app.wait(20) == 0
