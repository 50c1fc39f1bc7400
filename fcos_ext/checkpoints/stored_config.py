"""The parts of a checkpoint's config that are safe to build.

mmengine imports any dotted `type`, and some of mmdet's registered classes run config files or fetch
models. So only allowlisted classes are built from a file, and whatever names a path is taken out.
"""

from collections.abc import Mapping
from typing import Any

import mmengine.registry
from mmdet import registry

from fcos_ext.checkpoints.format import Checkpoint
from fcos_ext.errors import UserError

_SAFE_MODULES = (
    "fcos_ext.",
    "mmcv.cnn.bricks.",
    "mmcv.ops.",
    "mmdet.models.backbones.",
    "mmdet.models.data_preprocessors.",
    "mmdet.models.losses.",
    "mmdet.models.necks.",
    "mmdet.models.task_modules.assigners.",
    "mmdet.models.task_modules.coders.",
    "mmdet.models.task_modules.prior_generators.",
    "mmdet.models.task_modules.samplers.",
    "torch.nn.",
)
_SAFE_DETECTORS = ("SingleStageDetector", "FCOS", "ATSS", "GFL", "RetinaNet")
_SAFE_HEADS = ("FCOSHead", "ATSSHead", "GFLHead", "RetinaHead")
_SAFE_TRANSFORMS = (
    "LoadImageFromFile",
    "FitImage",
    "Resize",
    "Pad",
    "LoadAnnotations",
    "PackDetInputs",
)
_PATH_KEYS = ("init_cfg", "pretrained", "backend_args", "file_client_args")


def get_safe_model_config(checkpoint: Checkpoint, source: str) -> dict[str, Any]:
    """Return the model config of `checkpoint`. `source` names it in errors."""
    return _sanitize_config(checkpoint["config"]["model"], source, _is_safe_in_model)


def get_safe_test_pipeline(checkpoint: Checkpoint, source: str) -> list[dict[str, Any]]:
    """Return the test transforms of `checkpoint`. `source` names it in errors."""
    config = checkpoint["config"]
    try:
        loader = config.get("test_dataloader") or config["val_dataloader"]
        transforms = list(unwrap_dataset_config(loader["dataset"])["pipeline"])
    except KeyError, TypeError, AttributeError:
        raise UserError(f"{source} stores no test pipeline. Name a config that has one.") from None
    return _sanitize_config(transforms, source, _SAFE_TRANSFORMS.__contains__)


def unwrap_dataset_config(dataset: Any) -> Any:
    """Return the config of the first dataset within the wrappers of `dataset`, if it has any."""
    while "dataset" in dataset or dataset.get("datasets"):
        dataset = dataset["dataset"] if "dataset" in dataset else dataset["datasets"][0]
    return dataset


def _is_safe_in_model(name: str) -> bool:
    if name in ("nms", *_SAFE_DETECTORS, *_SAFE_HEADS):
        return True
    tables = registry.MODELS, registry.TASK_UTILS, mmengine.registry.MODELS
    for table in tables:
        table.import_from_location()
    classes = [table.module_dict[name] for table in tables if name in table.module_dict]
    return bool(classes) and all(cls.__module__.startswith(_SAFE_MODULES) for cls in classes)


def _sanitize_config(value: Any, source: str, is_safe: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_sanitize_config(item, source, is_safe) for item in value)
    if not isinstance(value, Mapping):
        return value
    if "type" in value:
        name = value["type"]
        if not isinstance(name, str) or not is_safe(name.removeprefix("mmdet.")):
            raise UserError(
                f"{source} asks for {name!r}, which is never built from a checkpoint alone. "
                "If the module is your own, name the config that imports it."
            )
    return {
        key: _sanitize_config(item, source, is_safe)
        for key, item in value.items()
        if key not in (*_PATH_KEYS, "_scope_")
    }
