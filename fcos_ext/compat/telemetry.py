"""OpenVINO and NNCF send telemetry from the moment they are imported, and ONNX Runtime may.

Every import of them goes through `import_without_telemetry`.
"""

import importlib
import os
import sys
from typing import Any

from fcos_ext.errors import UserError


def import_without_telemetry(name: str, extra: str) -> Any:
    """Import the module `name`; if it is missing, tell the user to install `extra`."""
    # Both of Intel's packages fall back to a stub where this one can't be imported.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise UserError(
            f"This needs the package {error.name}. In the checkout, run: pip install '.[{extra}]'"
        ) from None
    if name == "onnxruntime":
        module.disable_telemetry_events()
    return module
