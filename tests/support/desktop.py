"""A private X server with a window manager."""

import os
import shutil
import subprocess
import time


def wait_for(condition, seconds=20, pump=lambda: None):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while True:
        pump()
        if value := condition():
            return value
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


def without_python(folder):
    """The start of a command that has no Python on its path. The solver runs grep to find the free memory."""
    (programs := folder / "bin").mkdir()
    for name in "grep", "espeak-ng":
        (programs / name).symlink_to(shutil.which(name))
    return "env", f"PATH={programs}"


class Desktop:
    """Its programs end with this process at the latest."""

    def __init__(self, size="1280x900", manager=("openbox",)):
        self.processes = []
        self.env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        server = self.start(*command, stdout=subprocess.PIPE)
        self.name = self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        if manager:
            self.start(*manager)
            wait_for(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def start(self, *command, **options):
        options = {"env": self.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        self.processes.append(subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *command], **options))
        return self.processes[-1]

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=20).stdout

    def close(self):
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
