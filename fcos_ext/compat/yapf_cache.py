"""yapf, which mmengine imports, writes a cache file on its first import, and not atomically.

On a new machine, one rank of a distributed run can read that file while another writes it.
"""

import importlib
import pickle
import time

_MAX_ATTEMPTS = 20
_RETRY_SECONDS = 0.1


def import_yapf() -> None:
    """Import yapf, retrying while its cache file is incomplete."""
    for _ in range(_MAX_ATTEMPTS):
        try:
            importlib.import_module("yapf")
            return
        except EOFError, pickle.UnpicklingError:
            time.sleep(_RETRY_SECONDS)
