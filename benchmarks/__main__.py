"""Times every feature, through the window, the command line and Python: python -m benchmarks

It takes about 15 minutes, on Linux, and wants an idle machine. The robots' strength, the soaks, and the
comparisons that need other people's data or programs have commands of their own, in docs/figures.md.
"""

import os
import subprocess
import sys
from pathlib import Path

PARTS = (
    *("boss_key", "hidden", "frames", "embedding", "matches", "commands"),
    *("art", "audio_hush", "blackjack_speed", "robots", "spite_drag", "examples"),
    *("bridge_sessions", "bridge_large_file", "bridge_verdicts", "robots_after_showing"),
)

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the bots' own process
for part in PARTS:
    print(f"\n# {part}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{part}"], cwd=Path(__file__).parents[1], check=True)
