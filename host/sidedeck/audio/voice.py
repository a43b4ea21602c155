"""The child that speaks one line of its input with the system's voice, and exits when it has."""

import os
import signal
import subprocess
import sys
import threading

# Speech programs obey control characters, and anything between [[ and ]].
_DISARMED = dict.fromkeys(range(32), " ") | {ord("["): "(", ord("]"): ")"}

if sys.platform == "win32":
    from sidedeck.audio.sapi import speak

    def _stop() -> None:
        os._exit(0)

else:
    _PROGRAM = ["say", "-f", "-"] if sys.platform == "darwin" else ["espeak-ng", "-b", "1", "--stdin"]
    # espeak-ng 1.51 does not end the string that it reads, and goes on to speak what follows in memory.
    _END = b"" if sys.platform == "darwin" else b"\0"

    def speak(text: str) -> None:
        run = subprocess.run(_PROGRAM, input=text.encode() + _END, stderr=subprocess.PIPE, check=True)
        if b"\nerror: " in b"\n" + run.stderr:  # espeak-ng's status is 0 even with no sound device
            sys.exit(1)

    def _stop() -> None:
        os.killpg(os.getpid(), signal.SIGKILL)  # the speech program too


def _follow_parent() -> None:
    while os.read(0, 4096):
        pass
    _stop()


def main() -> None:
    text = sys.stdin.buffer.readline().decode().translate(_DISARMED)
    threading.Thread(target=_follow_parent, daemon=True).start()
    speak(text)


if __name__ == "__main__":
    main()
