"""mmengine looks for a compiled mmcv with `pkgutil.find_loader`, which Python 3.14 dropped."""

import importlib.util
from importlib.abc import Loader
from types import SimpleNamespace

from mmengine.utils.dl_utils import misc


def install_patch() -> None:
    """Give mmengine a `find_loader`."""
    # Only for that module: other libraries may test whether the real pkgutil has the function.
    misc.pkgutil = SimpleNamespace(find_loader=_find_loader)


def _find_loader(name: str) -> Loader | None:
    spec = importlib.util.find_spec(name)
    return spec.loader if spec else None
