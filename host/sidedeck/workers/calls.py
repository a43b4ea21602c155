"""A `Worker`'s helper process. It makes each call, and replies with the outcome and a value."""

import gc
import pickle
from pkgutil import resolve_name

from sidedeck.problem import Problem
from sidedeck.workers.child import Parent

# New objects between garbage collections. Imports and searches make many, and hardly any cycles.
_COLLECTION_THRESHOLD = 50_000


def serve(parent: Parent) -> None:
    gc.set_threshold(_COLLECTION_THRESHOLD)
    for request in parent:
        try:
            # Unpickled only here, so that a module which fails to import is reported like any other fault.
            work, arguments = pickle.loads(request)
            parent.send(("done", (resolve_name(work) if isinstance(work, str) else work)(*arguments)))
        except Problem as problem:
            parent.send(("problem", str(problem)))
        except (Exception, SystemExit):
            import traceback

            parent.send(("failed", traceback.format_exc()))
