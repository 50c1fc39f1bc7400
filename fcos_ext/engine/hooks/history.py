"""The losses and val metrics of a run, kept across resumes."""

import math
import time
from collections import deque
from pathlib import Path
from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner

from fcos_ext.checkpoints.format import Checkpoint, get_classes
from fcos_ext.compat.config_text import to_plain_data
from fcos_ext.compat.deferred_scalars import defer_training_scalars
from fcos_ext.compat.private_api import is_resuming, is_training
from fcos_ext.engine.runner_state import (
    READ_INTERVAL,
    evaluate_without_hooks,
    get_train_classes,
    get_val_step,
)
from fcos_ext.engine.work_directory import BEST
from fcos_ext.evaluation.metric import get_primary_metric
from fcos_ext.formats.classes import find_class_indices


class HistoryHook(Hook):
    """Records each epoch's mean losses and each validation, and stores them in checkpoints.

    A run that starts from a checkpoint is validated first. If the checkpoint has all the run's
    classes, that is `validations[0]`, and competes for the best.
    """

    priority = "HIGHEST"  # other hooks read the history, and the losses that it detaches

    def __init__(self) -> None:
        self.losses: list[dict[str, float]] = []  # the means of each epoch
        self.validations: dict[int, dict[str, Any]] = {}  # by `get_val_step`
        self.initial_ap: float | None = None  # of the checkpoint that the run started from
        self.recent_losses: deque[dict[str, float]] = deque(maxlen=20)  # of finite steps
        self._pending: list[tuple[list[str], torch.Tensor]] = []
        self._sums: dict[str, float] = {}
        self._is_class_kept: list[bool] = []
        self._start_time = time.monotonic()
        self._previous_seconds = 0.0  # of training, up to the checkpoint that was resumed

    @property
    def best_step(self) -> int | None:
        """The key of the validation with the highest AP; the latest, among equals."""
        scores = {step: get_primary_metric(row) or 0 for step, row in self.validations.items()}
        return max(reversed(scores), key=scores.__getitem__, default=None)

    def before_train(self, runner: Runner) -> None:
        defer_training_scalars(runner.message_hub)
        self._start_time = time.monotonic()
        if any(self._is_class_kept) and runner.val_loop is not None:
            metrics = to_plain_data(evaluate_without_hooks(runner))
            self.initial_ap = get_primary_metric(metrics)
            if all(self._is_class_kept):
                self.validations[0] = metrics

    def after_train_iter(
        self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        device = outputs["loss"].device
        keys = [
            key
            for key, value in outputs.items()
            if torch.is_tensor(value) and value.ndim == 0 and value.device == device
        ]
        # The step's only operation. The copy outlives the output buffers of a CUDA graph.
        with torch.no_grad():
            values = torch.stack([outputs[key] for key in keys])
        outputs.update(zip(keys, values.unbind(), strict=True))
        self._pending.append((keys, values))
        if (batch_idx + 1) % READ_INTERVAL == 0:
            self.read_pending_losses()

    def read_pending_losses(self) -> None:
        """Move the losses recorded since the last call to the host."""
        if not self._pending:
            return
        values = iter(torch.cat([values for _, values in self._pending]).tolist())
        for keys, _ in self._pending:
            row = dict(zip(keys, values, strict=False))
            if math.isfinite(row["loss"]):
                losses = {key: value for key, value in row.items() if "loss" in key}
                self.recent_losses.append(losses)
                for key, value in {**losses, "steps": 1}.items():
                    self._sums[key] = self._sums.get(key, 0) + value
        self._pending.clear()

    def after_train_epoch(self, runner: Runner) -> None:
        self.read_pending_losses()
        step_count = self._sums.pop("steps", 1)
        self.losses.append({key: total / step_count for key, total in self._sums.items()})
        self._sums = {}

    def after_val_epoch(self, runner: Runner, metrics: Any = None) -> None:
        if is_training(runner):
            self.read_pending_losses()
            self.validations[get_val_step(runner)] = to_plain_data(metrics)

    def before_save_checkpoint(self, runner: Runner, checkpoint: Checkpoint) -> None:
        self.read_pending_losses()
        checkpoint["history"] = dict(
            losses=self.losses,
            validations=self.validations,
            sums=self._sums,
            initial_ap=self.initial_ap,
        )
        checkpoint["meta"]["seconds"] = self._previous_seconds + time.monotonic() - self._start_time
        if self.validations:
            checkpoint["score_thr"] = self.validations[max(self.validations)].get("score_thr")

    def after_load_checkpoint(self, runner: Runner, checkpoint: Checkpoint) -> None:
        if is_resuming(runner):
            history = checkpoint["history"]
            self.losses, self._sums = history["losses"], history["sums"]
            self.initial_ap = history.get("initial_ap")
            self._previous_seconds = checkpoint["meta"]["seconds"]
            if Path(runner.work_dir, BEST).exists():  # not if resumed into another directory
                self.validations = history["validations"]
        elif is_training(runner) and checkpoint.get("format") == "fcos_ext":
            indices = find_class_indices(get_train_classes(runner), get_classes(checkpoint))
            self._is_class_kept = (indices >= 0).tolist()
