"""Saving a run."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from mmdet.registry import HOOKS
from mmengine.config import Config
from mmengine.dist import broadcast_object_list, is_main_process
from mmengine.hooks import Hook
from mmengine.runner import Runner

from fcos_ext.checkpoints.format import Checkpoint, create_checkpoint, write_checkpoint
from fcos_ext.checkpoints.state_dict import unwrap_model
from fcos_ext.compat.dataset_wrappers import list_leaf_datasets
from fcos_ext.compat.private_api import is_training
from fcos_ext.engine.hooks.history import HistoryHook
from fcos_ext.engine.hooks.metric_log import MetricLogHook
from fcos_ext.engine.hooks.signals import StopSignalHook
from fcos_ext.engine.resume import get_data_fingerprints
from fcos_ext.engine.runner_state import (
    ensure_hook,
    get_device,
    get_train_classes,
    get_val_step,
    is_iteration_based,
)
from fcos_ext.engine.work_directory import BEST, LAST

# These belong to one launch of a run, and so stay out of its stored config.
_TRANSIENT_KEYS = ("work_dir", "launcher", "resume", "device", "resume_command")
_MIN_TRAIN_TO_SAVE_RATIO = 20


def get_persistent_config(cfg: Config) -> dict[str, Any]:
    """Return `cfg` without the keys that belong to one launch."""
    config = {key: value for key, value in cfg.to_dict().items() if key not in _TRANSIENT_KEYS}
    if cfg.get("resume"):
        config["load_from"] = None
    return config


def build_checkpoint(runner: Runner, *, epoch: int, iteration: int, resumable: bool) -> Checkpoint:
    """Return the state of `runner` after `epoch` epochs and `iteration` iterations.

    With `resumable`, it includes the optimizer and the schedulers.
    """
    datasets = list_leaf_datasets(runner.train_dataloader.dataset)
    digests = [dataset.records.digests for dataset in datasets if hasattr(dataset, "records")]
    checkpoint = create_checkpoint(
        unwrap_model(runner.model).state_dict(),
        get_persistent_config(runner.cfg),
        get_train_classes(runner),
        np.concatenate(digests) if digests else (),
    )
    checkpoint["meta"].update(
        epoch=epoch,
        iter=iteration,
        epoch_length=len(runner.train_dataloader),
        max_iters=runner.max_iters,
        seed=int(runner.seed),
        data=get_data_fingerprints(runner),
    )
    if resumable:
        schedulers: Sequence[Any] = runner.param_schedulers or ()
        checkpoint.update(
            optimizer=runner.optim_wrapper.state_dict(),
            param_schedulers=[scheduler.state_dict() for scheduler in schedulers],
            # Empty, for mmengine's own Runner, which expects it.
            message_hub=dict(log_scalars={}, runtime_info={}, resumed_keys={}),
        )
    runner.call_hook("before_save_checkpoint", checkpoint=checkpoint)
    if not resumable:
        checkpoint.pop("ema_state_dict", None)  # the averaged weights are under state_dict
    return checkpoint


@HOOKS.register_module()
class RunCheckpointHook(Hook):
    """Writes `best.pth` at each highest val AP, and `last.pth` after epochs and on a stop signal.

    On a GPU, it skips the save after an epoch where saving would take over 5% of the run.

    Args:
        minutes: the longest time between two saves of `last.pth`.
    """

    priority = "LOWEST"  # after the schedulers have stepped and the EMA weights are swapped back

    def __init__(self, *, minutes: float = 15) -> None:
        self.minutes = minutes
        self._save_time, self._save_seconds = time.monotonic(), 0.0
        self._is_epoch_saved = False

    def before_run(self, runner: Runner) -> None:
        self._history = ensure_hook(runner, HistoryHook)
        ensure_hook(runner, MetricLogHook)
        ensure_hook(runner, StopSignalHook, self._save_step, lambda: self._is_epoch_saved)

    def before_train(self, runner: Runner) -> None:
        if runner.iter == 0 and self._history.validations:  # the initial weights are the best
            for name in (LAST, BEST):
                self._save_file(runner, name, 0, 0)
        self._is_epoch_saved = True  # a resumed run may start with a validation

    def after_train_iter(self, runner: Runner, batch_idx: int, **kwargs: Any) -> None:
        is_due = time.monotonic() - self._save_time > 60 * self.minutes
        if is_due and runner.optim_wrapper.should_update():  # no gradient is pending
            self._save_step(runner)

    def after_train_epoch(self, runner: Runner) -> None:
        self._save_epoch(runner, runner.epoch + 1)

    def before_val(self, runner: Runner) -> None:
        if is_training(runner) and is_iteration_based(runner):
            self._save_epoch(runner, runner.epoch)

    def after_val_epoch(self, runner: Runner, metrics: Any = None) -> None:
        if is_training(runner) and self._history.best_step == get_val_step(runner):
            self._save_file(runner, BEST, runner.epoch, runner.iter)

    def after_train(self, runner: Runner) -> None:
        for name in [LAST] if self._history.validations else [LAST, BEST]:
            self._save_file(runner, name, len(self._history.losses), runner.iter)

    def _save_step(self, runner: Runner) -> None:
        self._save_file(runner, LAST, runner.epoch, runner.iter + 1)

    def _save_epoch(self, runner: Runner, epoch: int) -> None:
        elapsed = time.monotonic() - self._save_time
        is_cheap = elapsed >= _MIN_TRAIN_TO_SAVE_RATIO * self._save_seconds
        decision = [is_cheap or get_device(runner).type == "cpu"]
        broadcast_object_list(decision)  # only the main rank knows how long a save takes
        self._is_epoch_saved = decision[0]
        if self._is_epoch_saved:
            self._save_file(runner, LAST, epoch, runner.iter)

    def _save_file(self, runner: Runner, name: str, epoch: int, iteration: int) -> None:
        start_time = time.monotonic()
        if is_main_process():
            checkpoint = build_checkpoint(
                runner, epoch=epoch, iteration=iteration, resumable=name == LAST
            )
            write_checkpoint(checkpoint, Path(runner.work_dir, name))
        if name == LAST:
            self._save_time = time.monotonic()
            self._save_seconds = self._save_time - start_time
