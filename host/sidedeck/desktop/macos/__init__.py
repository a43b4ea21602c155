"""macOS 11 and later. PyObjC is used only in helper processes, each with a main thread of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sidedeck.desktop.interface import Action, Desktop, Hotkey, Launcher, Notify, Tray, TrayIcon
from sidedeck.desktop.macos import cocoa

if TYPE_CHECKING:
    import tkinter as tk

    from sidedeck.desktop.chord import Chords
    from sidedeck.desktop.monitors import Rect


class MacOS(Desktop):
    name = "macOS"
    no_tk = "This Python has no Tk. Install Python from python.org, or with Homebrew: brew install python-tk"
    no_tray = "The menu bar icon did not start. Reinstall Sidedeck, which brings PyObjC."

    def adopt(self, root: tk.Tk, show: Action, hide: Action, settings: Action, quit: Action) -> None:
        root.createcommand("::tk::mac::ReopenApplication", show)  # a click in the Dock
        root.createcommand("::tk::mac::ShowPreferences", settings)  # Command-comma
        root.createcommand("::tk::mac::Quit", quit)  # Command-Q
        # Command-H leaves the window mapped as far as Tk knows, so nothing else would stop the game.
        root.createcommand("::tk::mac::OnHide", hide)
        # Tk's own menu bar offers its widget demo, and has other uses for Command-W and Command-Z.
        root.configure(menu=root.tk.call("menu", ".bar"))
        if root.state() == "withdrawn":
            cocoa.step_back()

    def hotkey(self, chords: Chords, notify: Notify) -> Hotkey:
        from sidedeck.desktop.helper_hotkey import HelperHotkey

        keys = str(chords.toggle).replace("Alt", "Option").replace("Super", "Command")
        return HelperHotkey("sidedeck.desktop.macos.listener:listen", chords, keys, notify)

    def tray(self, root: tk.Tk, icon: TrayIcon) -> Tray:
        from sidedeck.desktop.macos.tray import MenuBarIcon

        return MenuBarIcon(icon)

    def show(self, root: tk.Tk) -> None:
        cocoa.come_forward()
        super().show(root)

    def hide(self, root: tk.Tk) -> None:
        super().hide(root)
        cocoa.step_back()

    def monitors(self, root: tk.Tk) -> list[Rect]:
        return cocoa.displays() or list(super().monitors(root))

    def login_entry(self) -> Launcher:
        from sidedeck.desktop.macos.launchers import LoginAgent

        return LoginAgent()

    def menu_entry(self) -> Launcher:
        from sidedeck.desktop.macos.launchers import Bundle

        return Bundle()
