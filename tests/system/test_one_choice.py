"""The platform is chosen in one place."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHECK = re.compile(
    r"sys\.platform|os\.name\b|(import|from) platform\b|from (sys|os) import .*\b(name|platform|uname)\b"
    r"|sysconfig|windowingsystem|tcl_platform|os\.uname|(has|get)attr\((os|sys|signal|subprocess|ctypes)\b"
    r"|\b(PLATFORM|FAMILY)\b",
)
# Besides the choice itself: its use as a module's name, the processor's name in a path, and `sys.frozen`.
ALLOWED = {
    "host/sidedeck/system/__init__.py": {"sys.platform", "PLATFORM", "FAMILY"},
    "host/sidedeck/desktop/__init__.py": {"FAMILY"},
    "host/sidedeck/system/linux.py": {"os.uname"},
    "host/sidedeck/system/program.py": {"getattr(sys"},
}
FOR_MYPY = '\nassert sys.platform == "win32"\n'  # which has it pass over a Windows module elsewhere


def checks(source):
    return {found[0] for found in CHECK.finditer(source)}


def test_no_other_module_asks_which_platform_this_is():
    found = {}
    for file in [*ROOT.glob("host/**/*.py"), *ROOT.glob("plugins/**/*.py"), *ROOT.glob("examples/**/*.py")]:
        name, source = file.relative_to(ROOT).as_posix(), file.read_text(encoding="utf-8")
        if asked := checks(source.replace(FOR_MYPY, "") if "windows" in name else source):
            found[name] = asked
    assert found == ALLOWED


@pytest.mark.parametrize(
    "line",
    ["if os.name == 'nt':", "import platform", "hasattr(os, 'fork')", "call('tk', 'windowingsystem')"],
)
def test_a_check_would_be_noticed(line):
    assert checks(line)
