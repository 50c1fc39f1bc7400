"""The improved FCOS detector. `import fcos_ext.plugin` registers it with MMDetection."""

import importlib
from typing import TYPE_CHECKING, Any

from fcos_ext.errors import UserError

if TYPE_CHECKING:
    from fcos_ext.deploy.detector import Detector
    from fcos_ext.runs.test import evaluate_detector
    from fcos_ext.runs.train import train_detector

__all__ = ["Detector", "UserError", "evaluate_detector", "train_detector"]
__version__ = "0.1.0"

# Imported on first use, since they import torch or another runtime.
_MODULES = {
    "Detector": "deploy.detector",
    "evaluate_detector": "runs.test",
    "train_detector": "runs.train",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
