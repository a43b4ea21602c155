import os
import subprocess
import sys

# The solver is given by name alone, as the system's is. Aborting at exit stands in for Debian's crash.
PROGRAM = """
import ctypes, sys
from sidedeck_bridge.solver import library

libc = ctypes.CDLL("libc.so.6")
libc.on_exit(libc.abort, None)
library._candidates, library.Solver = lambda: ["libdds.so.0"], str
print(library.available())
sys.exit(3)
"""


def test_a_system_library_that_crashes_at_exit_costs_neither_the_output_nor_the_status():
    ended = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=False)
    assert (ended.stdout, ended.returncode) == ("True\n", 3)


def test_the_solver_works_with_no_grep_on_the_path(tmp_path):
    program = "import os; from sidedeck_bridge import solver; print(solver.fault(), os.environ['PATH'])"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env={**os.environ, "PATH": str(tmp_path)}, text=True
    )
    assert printed == f"None {tmp_path}\n"
