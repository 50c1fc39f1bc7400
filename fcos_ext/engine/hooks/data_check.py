"""Checking that the model and the data have the same classes."""

from collections.abc import Sequence
from typing import Any

from mmdet.registry import HOOKS
from mmengine.hooks import Hook
from mmengine.runner import Runner

from fcos_ext.checkpoints.state_dict import unwrap_model
from fcos_ext.compat.dataset_wrappers import merge_metainfo
from fcos_ext.compat.private_api import is_training
from fcos_ext.engine.runner_state import get_train_classes
from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import COCO_DETECTION_CAP


def raise_detection_cap(test_cfg: Any, cap: int) -> None:
    """Make `test_cfg` allow `cap` detections an image, if that is above COCO's 100."""
    if cap > COCO_DETECTION_CAP and test_cfg is not None:
        # Center sampling trains up to nine points per box, and all may be on one level.
        for key, minimum in dict(max_per_img=cap, nms_pre=10 * cap).items():
            if (limit := test_cfg.get(key, 0)) >= 0:  # -1 is no limit
                test_cfg[key] = max(limit, minimum)


@HOOKS.register_module()
class DataCheckHook(Hook):
    """Stops a run whose head, weights and data disagree on the classes."""

    priority = "HIGHEST"

    def __init__(self) -> None:
        self._model_classes: Sequence[str] | None = None

    def before_run(self, runner: Runner) -> None:
        if not is_training(runner):
            return
        classes = self._model_classes = get_train_classes(runner)
        head = getattr(unwrap_model(runner.model), "bbox_head", None)
        if getattr(head, "num_classes", len(classes)) != len(classes):
            raise UserError(
                f"The head has {head.num_classes} classes (model.bbox_head.num_classes), "  # type: ignore[union-attr]
                f"but the training data has {len(classes)}: {format_list(classes)}."
            )
        if runner.val_loop is not None:
            self.before_val(runner)

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if self._model_classes is None:
            self._model_classes = checkpoint.get("meta", {}).get("dataset_meta", {}).get("classes")

    def before_val(self, runner: Runner) -> None:
        self._check_dataset(runner, runner.val_dataloader.dataset)

    def before_test(self, runner: Runner) -> None:
        self._check_dataset(runner, runner.test_dataloader.dataset)

    def _check_dataset(self, runner: Runner, dataset: Any) -> None:
        classes, meta = self._model_classes, merge_metainfo(dataset.metainfo)
        indices = classes and find_class_indices(meta["classes"], classes).tolist()
        if classes is not None and indices != list(range(len(classes))):
            raise UserError(
                f"The model's classes are {format_list(classes, 100)}, but the data to score has "
                f"{format_list(meta['classes'], 100)}. Give it the model's, as metainfo.classes."
            )
        head = getattr(unwrap_model(runner.model), "bbox_head", None)
        raise_detection_cap(getattr(head, "test_cfg", None), meta.get("detection_cap", 0))
