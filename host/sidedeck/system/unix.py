"""What Linux and macOS have in common."""

import os
import signal
import subprocess

from sidedeck.problem import Problem
from sidedeck.system.interface import Priority, System
from sidedeck.system.program import FROZEN


class Unix(System):
    def lock(self, descriptor: int) -> None:
        import fcntl  # only here, so that the tests can read the tables of a Mac on Windows

        fcntl.flock(descriptor, fcntl.LOCK_EX)

    def kill(self, helper: int) -> None:
        os.killpg(helper, signal.SIGKILL)  # each helper leads a process group of its own

    def set_priority(self, priority: Priority) -> None:
        os.nice({"normal": 0, "low": 10, "idle": 19}[priority])

    def run(
        self, command: list[str], given: bytes, timeout: float | None = None
    ) -> subprocess.CompletedProcess[bytes]:
        """Run one of the system's programs, which must not load a frozen program's copies of libraries."""
        environment = dict(os.environ)
        if FROZEN:  # PyInstaller keeps the path as it was before
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        return subprocess.run(command, input=given, capture_output=True, timeout=timeout, env=environment)

    def print_pdf(self, title: str, pdf: bytes) -> str:
        try:
            done = self.run(["lp", "-t", title], pdf, timeout=20)
        except (OSError, subprocess.TimeoutExpired):
            raise Problem("Cannot print: lp is missing or does not answer.") from None
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rstrip(".") or "lp failed"
            raise Problem(f"Cannot print: {cause}.")
        return "Sent to the printer."
