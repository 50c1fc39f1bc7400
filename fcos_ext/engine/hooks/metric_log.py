"""`DetectionMetric`'s results under mmdet's names, for its hooks, log tools and back ends."""

import contextlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from mmengine.hooks import Hook
from mmengine.runner import Runner

from fcos_ext.compat.private_api import is_training
from fcos_ext.engine.runner_state import get_val_step
from fcos_ext.evaluation.comparison import draw_comparison_grid, select_examples
from fcos_ext.evaluation.metric import get_latest_evaluation
from fcos_ext.images.decode import UnreadableImageError

_MMDET_NAMES = {
    "AP": "coco/bbox_mAP",
    "AP50": "coco/bbox_mAP_50",
    "AP75": "coco/bbox_mAP_75",
    "APs": "coco/bbox_mAP_s",
    "APm": "coco/bbox_mAP_m",
    "APl": "coco/bbox_mAP_l",
}


class MetricLogHook(Hook):
    """Adds `coco/bbox_mAP` and its variants to the metrics; logs AP by class and example images."""

    priority = 5  # after HistoryHook has copied the metrics, before RuntimeInfoHook logs them

    def after_val_epoch(self, runner: Runner, metrics: Any = None) -> None:
        if "per_class" not in metrics:  # not from DetectionMetric
            return
        # First: `save_best="auto"` takes the first key, and analyze_logs.py relies on it too.
        renamed = _rename_metrics(metrics) | metrics
        metrics.clear()
        metrics.update(renamed)
        step = get_val_step(runner) if is_training(runner) else 0
        # Not through the message hub, which averages any key that contains "loss" or "time".
        runner.visualizer.add_scalars(
            {f"coco/{name}_precision": row["AP"] for name, row in metrics["per_class"].items()},
            step=step,
        )
        _log_predictions(runner, step)

    def after_test_epoch(self, runner: Runner, metrics: Any = None) -> None:
        for name, value in _rename_metrics(metrics).items():  # `metrics` becomes metrics.json
            runner.message_hub.update_scalar(f"test/{name}", value)


def _log_predictions(runner: Runner, step: int) -> None:
    backends = (runner.cfg.get("visualizer") or {}).get("vis_backends") or ()
    evaluation = get_latest_evaluation(runner.val_evaluator)
    # The work directory gets this image once, at the end of the run.
    if evaluation is None or all(backend["type"] == "LocalVisBackend" for backend in backends):
        return
    with contextlib.suppress(UnreadableImageError):
        image = draw_comparison_grid(
            select_examples(evaluation),
            evaluation.classes,
            evaluation.score_thr,
            runner.cfg.get("pixel_mapping"),
        )
        runner.visualizer.add_image("val_predictions", np.array(image), step)


def _rename_metrics(metrics: Mapping[str, Any]) -> dict[str, float]:
    return {
        name: metrics[key]
        for key, name in _MMDET_NAMES.items()
        if key in metrics and name not in metrics
    }
