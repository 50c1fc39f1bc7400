"""A training run."""

import contextlib
import shlex
import signal
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from fcos_ext.compat.config_text import PlainConfig
from fcos_ext.engine.hooks.checkpoint import get_persistent_config
from fcos_ext.engine.hooks.history import HistoryHook
from fcos_ext.engine.runner_state import find_hook
from fcos_ext.engine.work_directory import BEST, open_run
from fcos_ext.formats.dataset import DataRoot, cache_datasets
from fcos_ext.runs.launch import build_runner, create_work_directory, translate_build_errors
from fcos_ext.runs.report import write_training_report
from fcos_ext.runs.train_config import LATEST, TrainRequest, get_run_name, resolve_config


@dataclass(frozen=True)
class TrainResult:
    """A run's directory, its checkpoint with the best val AP, and that checkpoint's val metrics."""

    work_dir: Path
    best_checkpoint: Path
    metrics: dict[str, Any]


def train_detector(
    data: DataRoot | None = None,
    config: str | PathLike[str] | None = None,
    *,
    work_dir: str | PathLike[str] | None = None,
    epochs: int | None = None,
    batch_size: int | None = None,
    backbone: str | None = None,
    seed: int | None = None,
    weights: str | PathLike[str] | None = None,
    resume: bool | str | PathLike[str] | None = False,
    amp: bool = False,
    auto_scale_lr: bool = False,
    cfg_options: Mapping[str, Any] | None = None,
    device: str | None = None,
    launcher: str = "none",
    print_config: bool = False,
    command: Sequence[str] = (),
) -> TrainResult | None:
    """Train a detector, as `fcos train` does.

    Args:
        data: a COCO, VOC or YOLO dataset, or a list of them, which are joined by class name.
        config: a path, or a shipped config's name. By default fcos_large on a GPU, else fcos_small.
        work_dir: the directory to write. By default a new one in `work_dirs`.
        epochs: the run's length; the schedule scales with it.
        batch_size: for each process; the learning rate scales with it.
        backbone: the name of a timm model.
        seed: the random seed; by default 0.
        weights: a checkpoint to start from. Classes are kept by name.
        resume: True continues from the run's `last.pth`; a path, from that checkpoint.
        amp: mixed precision for mmdet's models. Ours choose their own precision.
        auto_scale_lr: scale the learning rate with the batch size, for mmdet's configs.
        cfg_options: values by dotted config key, which override all else.
        device: such as "cpu" or "cuda:1". By default a GPU, if there is one.
        launcher: "none", "pytorch", "slurm" or "mpi".
        print_config: print the resolved config and return None, without training.
        command: the command-line arguments, for the message that says how to resume.

    Raises:
        UserError: for an invalid argument, config or dataset.
        KeyboardInterrupt: after Ctrl-C, once the run is saved.
    """
    request = TrainRequest(
        config=None if config is None else fspath(config),
        data=data,
        work_dir=None if work_dir is None else fspath(work_dir),
        epochs=epochs,
        batch_size=batch_size,
        backbone=backbone,
        seed=seed,
        weights=None if weights is None else fspath(weights),
        resume=LATEST if resume is True else fspath(resume) if resume else None,
        amp=amp,
        auto_scale_lr=auto_scale_lr,
        options=cfg_options or {},
        launcher=launcher,
        device=None if device is None else str(device),
        command=tuple(command),
    )
    if print_config:
        with contextlib.redirect_stdout(sys.stderr), cache_datasets():  # stdout is the config alone
            cfg, _ = resolve_config(request)
        print(PlainConfig(get_persistent_config(cfg)).pretty_text, end="")
        return None
    try:
        return run_training(request)
    except SystemExit as stop:
        if stop.code == 128 + signal.SIGINT:
            raise KeyboardInterrupt from None
        raise


@cache_datasets()
def run_training(request: TrainRequest) -> TrainResult:
    """Resolve the config for `request`, lock its work directory, and train."""
    cfg, data = resolve_config(request)
    if cfg.work_dir is None:
        data_directory = data.directory if data else None
        cfg.work_dir = create_work_directory(get_run_name(request, data_directory), data_directory)
    if request.command:
        command = ["fcos", "train", *request.command, "--work-dir", cfg.work_dir, "--resume"]
        cfg.resume_command = shlex.join(command)
    work_dir = Path(cfg.work_dir)
    # Before the Runner exists, since it opens its log at once.
    with open_run(work_dir, resume=cfg.resume), translate_build_errors():
        runner = build_runner(cfg)
        runner.train()
        write_training_report(runner)
    history = find_hook(runner, HistoryHook)
    metrics = (
        history.validations[history.best_step] if history and history.best_step is not None else {}
    )
    return TrainResult(work_dir, work_dir / BEST, metrics)
