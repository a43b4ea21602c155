import os
import sys

# `python -m` puts the working folder first on the import path, where any file could pass for a module.
if os.path.isdir(sys.path[0]) and os.path.samefile(sys.path[0], os.curdir):  # noqa: PTH112, PTH121
    del sys.path[0]

from sidedeck.cli import main

raise SystemExit(main())
