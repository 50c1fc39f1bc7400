"""What a run shows in the terminal. mmengine's full log goes to the work directory."""

import itertools
import math
import time
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from mmdet.registry import HOOKS
from mmengine.hooks import Hook
from mmengine.runner import Runner

from fcos_ext.checkpoints.state_dict import unwrap_model
from fcos_ext.compat.dataset_wrappers import list_leaf_datasets
from fcos_ext.compat.private_api import is_training
from fcos_ext.data.random_view import RandomView
from fcos_ext.engine.hooks.checkpoint import RunCheckpointHook
from fcos_ext.engine.hooks.history import HistoryHook
from fcos_ext.engine.runner_state import (
    READ_INTERVAL,
    ensure_hook,
    find_hook,
    get_device,
    get_total_batch_size,
    is_iteration_based,
)
from fcos_ext.evaluation.metric import get_primary_metric
from fcos_ext.formats.dataset import COCO_DETECTION_CAP
from fcos_ext.terminal import console, create_progress_bar, print_message, print_table

_SECONDS_BETWEEN_LINES = 60  # where there is no progress bar, as in a log file


def print_metrics(metrics: Mapping[str, Any]) -> None:
    """Print `metrics` as a table: by class if they are `DetectionMetric`'s, else by key."""
    if "per_class" not in metrics:
        numbers = {key: value for key, value in metrics.items() if isinstance(value, int | float)}
        print_table(["metric", "value"], [(key, f"{value:.3f}") for key, value in numbers.items()])
        return
    classes = metrics["per_class"]
    if not classes:
        print_message("These images have no labeled objects, so there is no AP.")
        return
    overall = {**metrics, "objects": sum(row["objects"] for row in classes.values())}
    print_table(
        ["class", "objects", "AP", "AP50"],
        [
            (name, row["objects"], f"{row['AP']:.3f}", f"{row['AP50']:.3f}")
            for name, row in [*classes.items(), ("(all)", overall)]
        ],
    )
    if "score_thr" in metrics:
        print_message(
            f"F1 {metrics['F1']:.3f} at score {metrics['score_thr']:.2f}: "
            f"precision {metrics['precision']:.3f}, recall {metrics['recall']:.3f}."
        )
    if metrics["max_detections"] != COCO_DETECTION_CAP:
        print_message(
            f"Images hold over {COCO_DETECTION_CAP} objects, so the model and every metric take up "
            f"to {metrics['max_detections']} detections an image."
        )


@HOOKS.register_module()
class ProgressHook(Hook):
    """Prints a summary, a progress bar with the losses and the remaining time, and AP by class."""

    priority = "VERY_LOW"

    def __init__(self) -> None:
        self._bar = create_progress_bar(as_percentage=True)
        self._start_time = self._update_time = time.monotonic()

    def close(self) -> None:
        """Remove the progress bar."""
        self._bar.stop()

    def before_run(self, runner: Runner) -> None:
        self._history = ensure_hook(runner, HistoryHook)

    def before_train(self, runner: Runner) -> None:
        group = runner.optim_wrapper.param_groups[-1]
        parameter_count = sum(parameter.numel() for parameter in runner.model.parameters())
        print_message(
            f"Model     {parameter_count / 1e6:.1f} M parameters, {_describe_compute(runner)}\n"
            f"Training  {len(runner.train_dataloader.dataset)} images, {runner.max_iters} steps, "
            f"batch {get_total_batch_size(runner)}, "
            f"learning rate {group.get('initial_lr', group['lr']):.3g}, seed {runner.seed}\n"
            f"Directory {runner.work_dir}"
        )
        if runner.iter:
            print_message(f"Resuming at step {runner.iter}.")
        elif self._history.initial_ap is not None:
            print_message(f"Initial weights: val AP {self._history.initial_ap:.3f}")
        self._start_time, self._first_iteration = time.monotonic(), runner.iter
        self._is_cpu = get_device(runner).type == "cpu"
        self._costs = costs = _estimate_cumulative_costs(runner)
        completed = costs[min(runner.iter, runner.max_iters)]  # a resumed run may be shortened
        self._task = self._bar.add_task("", total=costs[-1], completed=completed)
        self._bar.start()

    def after_train_iter(self, runner: Runner, batch_idx: int, **kwargs: Any) -> None:
        done, now, costs = runner.iter + 1, time.monotonic(), self._costs
        if console.is_terminal:
            self._bar.update(self._task, completed=costs[done])
            if self._is_cpu or (batch_idx + 1) % READ_INTERVAL == 0:
                status = self._format_status(runner, runner.epoch + 1)
                self._bar.update(self._task, description=status)
        elif now - self._update_time > _SECONDS_BETWEEN_LINES:
            ratio = (costs[-1] - costs[done]) / (costs[done] - costs[self._first_iteration])
            print_message(
                f"{self._format_status(runner, runner.epoch + 1)}  step {done}/{runner.max_iters}, "
                f"{ratio * (now - self._start_time) / 60:.0f} min left"
            )
            self._update_time = now

    def after_train_epoch(self, runner: Runner) -> None:
        self._bar.update(self._task, description=self._format_status(runner, runner.epoch + 1))

    def after_val_epoch(self, runner: Runner, metrics: Any = None) -> None:
        if is_training(runner) and (ap := get_primary_metric(metrics)) is not None:
            ap50 = f"  AP50 {metrics['AP50']:.3f}" if "AP50" in metrics else ""
            print_message(f"{self._format_status(runner, runner.epoch)}  val AP {ap:.3f}{ap50}")
            self._update_time = time.monotonic()

    def _format_status(self, runner: Runner, epoch: int) -> str:
        self._history.read_pending_losses()
        rows = self._history.recent_losses
        losses = [
            f"{key.removeprefix('loss_')} {fmean(row[key] for row in rows if key in row):.3f}"
            for key in (rows[-1] if rows else ())
            if key.startswith("loss_")
        ]
        if is_iteration_based(runner):
            return "  ".join([f"step {runner.iter}", *losses])
        return "  ".join([f"epoch {epoch}/{runner.max_epochs}", *losses])

    def after_train(self, runner: Runner) -> None:
        self.close()
        print_message(f"Trained in {(time.monotonic() - self._start_time) / 60:.1f} min.")
        head = getattr(unwrap_model(runner.model), "bbox_head", None)
        if box_count := getattr(head, "boxes_seen", 0):
            unassigned = getattr(head, "boxes_without_positive", 0)
            print_message(
                f"{unassigned:,} of the {box_count:,} boxes seen got no positive "
                f"({unassigned / box_count:.1%})."
            )
        if skipped := getattr(runner.optim_wrapper, "skipped", 0):
            print_message(f"{skipped} steps were skipped: the loss or gradient was not finite.")
        history = self._history
        if history.best_step is None or find_hook(runner, RunCheckpointHook) is None:
            return
        final_ap = get_primary_metric(history.validations[max(history.validations)]) or 0
        if history.initial_ap is not None and final_ap < history.initial_ap:
            print_message(
                f"Training ended at val AP {final_ap:.3f}, below the {history.initial_ap:.3f} of "
                "the initial weights. Try a lower optim_wrapper.optimizer.lr."
                + (" best.pth holds the initial weights." if history.best_step == 0 else "")
            )
        print_message("On val, with best.pth:")
        print_metrics(history.validations[history.best_step])

    def before_test_epoch(self, runner: Runner) -> None:
        self._task = self._bar.add_task("testing", total=len(runner.test_dataloader))
        self._bar.start()
        self._start_time = time.monotonic()

    def after_test_iter(self, runner: Runner, batch_idx: int, **kwargs: Any) -> None:
        self._bar.advance(self._task)
        self._update_time = time.monotonic()

    def after_test_epoch(self, runner: Runner, metrics: Any = None) -> None:
        self.close()
        image_count = len(runner.test_dataloader.dataset)
        metrics["images_per_second"] = speed = image_count / (self._update_time - self._start_time)
        print_metrics(metrics)
        ap = get_primary_metric(metrics)
        score = "" if ap is None or ap < 0 else f"AP {ap:.3f} on "
        print_message(
            f"{score}{image_count} images, at {speed:.1f} images/s ({_describe_compute(runner)})."
        )


def _estimate_cumulative_costs(runner: Runner) -> Sequence[int]:
    """Return the relative cost of the first 0, 1, ... `max_iters` steps.

    On a CPU it follows the crop's pixels, of which the second stage has up to four times as many.
    """
    dataset = next(iter(list_leaf_datasets(runner.train_dataloader.dataset)))
    transforms = getattr(getattr(dataset, "pipeline", None), "transforms", ())
    view = next((transform for transform in transforms if isinstance(transform, RandomView)), None)
    if view is None or get_device(runner).type != "cpu":
        return range(runner.max_iters + 1)
    period = 1 if is_iteration_based(runner) else len(runner.train_dataloader)
    starts = (step - step % period for step in range(runner.max_iters))
    costs = (math.prod(view.get_canvas(start / runner.max_iters)) for start in starts)
    return [0, *itertools.accumulate(costs)]


def _describe_compute(runner: Runner) -> str:
    model, device = unwrap_model(runner.model), get_device(runner)
    if not hasattr(model, "get_compute_dtype"):
        return str(device)
    dtype = str(model.get_compute_dtype(device))
    dtype = dtype.replace("torch.bfloat", "bf").replace("torch.float", "fp")
    return f"{device}, {dtype}, {'channels-last' if model.fast_path else 'NCHW'}"
