"""Modules that our libraries import, but that Sidedeck does not use. Each is run only if something uses it.

Running them all would add a tenth to the launch, and to the memory that is held while hidden.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from threading import RLock
from types import ModuleType

_UNUSED = {
    *("PIL.ExifTags", "PIL.ImageFile", "PIL.ImageFont", "PIL.ImageText", "PIL.TiffTags"),
    *("csv", "email", "importlib.metadata._adapters", "importlib.resources"),  # from importlib.metadata
    *("ast", "linecache", "tokenize", "traceback"),  # from pluggy and Xlib
    *("bz2", "ipaddress", "lzma"),  # from shutil and pathlib
    "pynput.mouse",
}


def defer_unused_modules() -> None:
    """For our own program only: an application that embeds a game keeps its imports as they are."""
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _UNUSED else None
        if not (spec and isinstance(spec.loader, SourceFileLoader)):
            return None
        spec.loader = _DeferringLoader(name, spec.loader.path)
        return spec


class _DeferringLoader(SourceFileLoader):
    """`importlib.util.LazyLoader` will not do: it runs the module as soon as a second one imports it."""

    def exec_module(self, module: ModuleType) -> None:
        lock, run, contents = RLock(), super().exec_module, vars(module)
        started = False

        def run_then_get(name: str) -> object:
            nonlocal started
            with lock:
                if not started:
                    started = True
                    assigned = {key: value for key, value in contents.items() if not key.startswith("__")}
                    run(module)
                    contents.update(assigned)  # as by `ImageFile.LOAD_TRUNCATED_IMAGES = True`
                    if contents["__getattr__"] is run_then_get:
                        del contents["__getattr__"]
                    return getattr(module, name)
            return object.__getattribute__(module, name)

        contents["__getattr__"] = run_then_get


_FINDER = _Finder()
