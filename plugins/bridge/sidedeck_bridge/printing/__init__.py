"""A board on paper."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from sidedeck import Problem
from sidedeck_bridge.printing.page import page
from sidedeck_bridge.rules import Board

__all__ = ["page", "send_to_printer"]


def send_to_printer(board: Board) -> str:
    """Print on the default printer, and say what became of the page."""
    if sys.platform == "win32":
        # Windows prints through the program that opens PDFs, which reads the file in its own time.
        path = Path(tempfile.gettempdir(), "Sidedeck hand.pdf")
        try:
            path.write_bytes(page(board))
            try:
                os.startfile(path, "print")
            except OSError:
                os.startfile(path)
                return "The page is open in your PDF viewer. Print it from there."
        except OSError as error:
            raise Problem(f"Cannot print: {error.strerror}. Save the page as a PDF instead.") from None
    else:
        try:
            done = subprocess.run(
                ["lp", "-t", "Bridge hand"], input=page(board), capture_output=True, timeout=20
            )
        except (OSError, subprocess.TimeoutExpired):
            raise Problem(
                "Cannot print: lp is missing or does not answer. Save the page as a PDF instead."
            ) from None
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rstrip(".") or "lp failed"
            raise Problem(f"Cannot print: {cause}. Save the page as a PDF instead.")
    return "Sent to the printer."
