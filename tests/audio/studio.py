"""A private PulseAudio whose only output is recorded, so that a test hears what was really played."""

import os
import subprocess
import threading
import time
from array import array
from pathlib import Path

RATE = 22050


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


def family(pid):
    """The living descendants of a process."""
    try:
        children = [
            int(child)
            for file in Path(f"/proc/{pid}/task").glob("*/children")
            for child in file.read_text().split()
        ]
    except OSError:
        return []
    return children + [later for child in children for later in family(child)]


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class Studio:
    def __init__(self, folder):
        self._socket = folder / "socket"
        (folder / "alsa.conf").write_text("pcm.!default { type pulse }\n")
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        }
        self._own = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        self.tape = array("h")
        self.last_sound = 0.0  # by time.monotonic
        self.processes = []

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()

    def plug_in(self):
        self._start(
            "pulseaudio",
            *("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
            *("-L", f"module-null-sink sink_name=tape rate={RATE} channels=1 norewinds=1"),
            *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"),
        )
        until(self._socket.exists)
        recorder = self._start(
            "parec", "-d", "tape.monitor", f"--rate={RATE}", "--channels=1", "--latency-msec=4"
        )
        self._listener = threading.Thread(target=self._record, args=(recorder.stdout,))
        self._listener.start()
        self.roll(0.01)

    def unplug(self):
        for process in self.processes:
            process.kill()
            process.wait()
        if self.processes:
            self._listener.join()
        while self.processes:
            self.processes.pop().stdout.close()
        self._socket.unlink(missing_ok=True)

    def roll(self, seconds):
        """The next stretch of tape."""
        start, length = len(self.tape), round(seconds * RATE)
        until(lambda: len(self.tape) >= start + length)
        return self.tape[start : start + length]

    def wait_for_sound(self):
        start = time.monotonic()
        until(lambda: self.last_sound > start)

    def _start(self, *command):
        environment = self._own | self.environment
        self.processes.append(
            subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        return self.processes[-1]

    def _record(self, pipe):
        while samples := array("h", pipe.read(128)):
            self.tape += samples
            if max(map(abs, samples)) > 100:
                self.last_sound = time.monotonic()
