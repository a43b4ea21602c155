"""A real Wayland compositor with no screen: sway, with XWayland."""

import json
import os
import pwd
import shutil
import tempfile
from pathlib import Path

from tests.desktop.linux.office import private_environment
from tests.support.desktop import Desktop, wait_for

_NOBODY = 65534
_CONFIG = """
xwayland force
output * resolution 1280x900
exec xhost +si:localuser:{user} && echo $DISPLAY $WAYLAND_DISPLAY $SWAYSOCK > $HOME/names
"""


class Compositor(Desktop):
    def __init__(self):
        self.processes = []
        self._folder = tempfile.TemporaryDirectory()
        self.home = Path(self._folder.name)
        self.env = private_environment(self.home) | {"XDG_CURRENT_DESKTOP": "sway"}
        (self.home / "config").write_text(_CONFIG.format(user=pwd.getpwuid(os.getuid()).pw_name))
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        user = []
        if os.getuid() == 0:  # sway will not run as root, so it runs as nobody and lets us in
            shutil.chown(self.home, _NOBODY)
            user = [
                "setpriv",
                f"--reuid={_NOBODY}",
                f"--regid={_NOBODY}",
                "--clear-groups",
                "--pdeathsig=TERM",
            ]
        self.start(*user, "sway", "-c", self.home / "config", env=self.env | headless)
        file = self.home / "names"
        names = wait_for(lambda: file.exists() and file.read_text().split())
        self.env |= dict(zip(["DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK"], names, strict=True))

    def close(self):
        super().close()
        self._folder.cleanup()

    def windows(self):
        """Whether each window has the focus, by class."""

        def under(node):
            own = {node["window_properties"]["class"]: node["focused"]} if "window_properties" in node else {}
            for child in node["nodes"] + node["floating_nodes"]:
                own |= under(child)
            return own

        return under(json.loads(self.run("swaymsg", "-t", "get_tree")))
