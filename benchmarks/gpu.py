"""The GPU table: R-50 training and testing against stock, and a whole run against a release."""

import importlib.util
import os
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks import calibration, setups, ultralytics_nano
from benchmarks.harness import register_callbacks, report_failure, train_with_callbacks
from benchmarks.prediction import run_our_test, run_stock_test
from benchmarks.setups import Setup
from benchmarks.throughput import SYNC_STEPS, StepTimer, Throughput, compare_throughput
from fcos_ext.formats.dataset import Dataset
from fcos_ext.terminal import print_message

# By batch size: the distinct batches in a cycle, and the number of timed cycles.
_CYCLES = {2: (32, 6), 16: (8, 8)}
_WARMUP_CYCLES = 2  # a shape's first step is eager, and its second captures the CUDA graph
_MAX_WORKERS = 12
_TEST_IMAGE_COUNT, _TEST_CYCLES = 64, 6
_SYNC_IMAGE_COUNT = 8 * SYNC_STEPS  # enough for the largest default test batch


def benchmark_gpu(setup: Setup) -> None:
    """Run `setup.rows`, by default all. A row that fails doesn't stop the others."""
    for name in setup.rows or ROWS:
        if name == "ultralytics" and not (setup.rows or importlib.util.find_spec(name)):
            continue
        start_time = time.perf_counter()
        with report_failure():
            ROWS[name](setup)
        print_message(f"  ({name} took {time.perf_counter() - start_time:.0f} s)")


def _benchmark_training(setup: Setup, batch_size: int) -> None:
    batch_count, timed_cycles = _CYCLES[batch_size]
    cycle = _sample_batches(setup.data, batch_size, batch_count)
    steps = _WARMUP_CYCLES * batch_count, timed_cycles * batch_count
    loader: dict[str, int] = dict(batch_size=batch_size)
    if batch_size > 2:
        loader["num_workers"] = min(max((os.cpu_count() or 1) - 1, 1), _MAX_WORKERS)
    # Unused batches at the end keep the workers prefetching through the last timed step.
    indices = np.resize(cycle, (sum(steps) + SYNC_STEPS + 2 * _MAX_WORKERS) * batch_size).tolist()
    setup.get_coco_file("train")
    arguments = setup, indices, loader, steps
    cases = {
        "stock --amp" if setup.device != "cpu" else "stock": partial(_train_stock, *arguments),
        "fcos_ext": partial(_train_ours, *arguments, {}),
    }
    if setup.compile:
        cases["fcos_ext, compiled"] = partial(_train_ours, *arguments, {"model.compile": True})
    if setup.device != "cpu":
        cases["fcos_ext, CUDA graphs"] = partial(
            _train_ours, *arguments, {"model.cuda_graphs": True}
        )
    compare_throughput(
        f"R-50 training at {setups.PAPER_SCALE}, batch {batch_size}, "
        f"{loader.get('num_workers', 'default')} workers: the same cycle of {batch_count} batches, "
        f"{_WARMUP_CYCLES} times to warm up on every shape, then {steps[1]} timed steps",
        cases,
    )


def _sample_batches(data: str, batch_size: int, batch_count: int) -> list[int]:
    """Return indices of labeled train images. Each batch has one orientation, as in mmdet."""
    split, rng = Dataset(data).get_split("train"), np.random.default_rng(0)
    labeled = np.unique(split.image_indices)
    is_portrait = split.sizes[labeled, 0] < split.sizes[labeled, 1]
    indices = []
    for orientation in rng.choice(is_portrait, batch_count):
        group = labeled[is_portrait == orientation]
        indices += rng.choice(group, batch_size, replace=len(group) < batch_size).tolist()
    return indices


def _train_stock(
    setup: Setup, indices: list[int], loader: dict[str, int], steps: tuple[int, int]
) -> Throughput:
    from mmengine.runner import Runner

    timer = StepTimer(*steps, loader["batch_size"])
    cfg = setups.build_stock_config(setup, setups.PAPER_SCALE)
    if setup.device != "cpu":
        cfg.optim_wrapper.update(type="AmpOptimWrapper", loss_scale="dynamic")
    dataset = dict(indices=indices, filter_cfg=None)
    cfg.train_dataloader.update(loader, dataset=dataset, sampler=dict(shuffle=False))
    train_with_callbacks(Runner.from_cfg(cfg), after_train_iter=timer.end_step)
    return timer.result


def _train_ours(
    setup: Setup,
    indices: list[int],
    loader: dict[str, int],
    steps: tuple[int, int],
    options: dict[str, Any],
) -> Throughput:
    from fcos_ext.runs.launch import build_runner

    timer = StepTimer(*steps, loader["batch_size"])
    options = setups.get_r50_options(setups.PAPER_SCALE) | options
    cfg = setups.build_our_config(setup, setups.BASELINE, options)
    dataset = dict(indices=indices, skip_empty=False)
    cfg.train_dataloader.update(loader, dataset=dataset, sampler=dict(shuffle=False))
    runner = build_runner(cfg)
    train_with_callbacks(runner, after_train_iter=timer.end_step)
    timer.result.remarks.append(f"{len(runner.model.graph_cache or ())} CUDA graphs")
    return timer.result


def _benchmark_testing(setup: Setup) -> None:
    checkpoint = calibration.create_r50_checkpoint(setup)
    cycle = np.resize(range(len(Dataset(setup.data).get_split("val"))), _TEST_IMAGE_COUNT)
    indices = np.resize(cycle, (1 + _TEST_CYCLES) * len(cycle) + _SYNC_IMAGE_COUNT).tolist()
    arguments = setup, checkpoint, indices
    compare_throughput(
        f"R-50 testing at {setups.PAPER_SCALE}, each at its defaults: a cycle of {len(cycle)} "
        f"val images, once to warm up, then {_TEST_CYCLES} times; {calibration.WEIGHTS_NOTE}",
        {
            "stock": partial(_time_testing, run_stock_test, *arguments),
            "fcos_ext, with its config": partial(
                _time_testing, partial(run_our_test, config=setups.BASELINE), *arguments
            ),
            "fcos_ext, checkpoint alone": partial(_time_testing, run_our_test, *arguments),
        },
    )


def _time_testing(
    run_test: Callable[..., None], setup: Setup, checkpoint: Path, indices: list[int]
) -> Throughput:
    from mmengine.runner import Runner

    original_test, timers = Runner.test, []

    def test_with_timer(runner: Any) -> Any:
        batch_size = runner.test_dataloader.batch_size
        step_count = max(_TEST_IMAGE_COUNT // batch_size, 1)
        timer = StepTimer(step_count, _TEST_CYCLES * step_count, batch_size, stops_run=False)
        timers.append((timer, batch_size))
        register_callbacks(runner, after_test_iter=timer.end_step)
        return original_test(runner)

    start_time = time.perf_counter()
    with patch.object(Runner, "test", test_with_timer):
        run_test(setup, checkpoint, indices)
    seconds = time.perf_counter() - start_time
    ((timer, batch_size),) = timers
    timer.result.remarks += [
        f"batch {batch_size}",
        f"{seconds:.1f} s from config to metrics on {len(indices)} images",
    ]
    return timer.result


def _benchmark_finetuning(setup: Setup) -> None:
    data = setup.finetune_data or setup.data
    weights = "ImageNet" if setup.backbone_weights else "random"
    print_message(
        f"\n`fcos train {setups.SMALL} --data {data}`, start to finish, from {weights} weights"
    )
    if setup.released is None:
        print_message("  skipped: it needs --released DIR, a checkout of the release to compare")
        return
    released_seconds, released_epochs, epochs = None, None, None

    def time_run(name: str, *arguments: object, **options: Any) -> tuple[float, int]:
        directory = setup.create_run_directory()
        seconds = setup.run_fcos(
            *(
                "train",
                setups.SMALL,
                "--data",
                data,
                "--work-dir",
                directory,
                "--device",
                setup.device,
            ),
            *("--cfg-options", f"model.backbone.pretrained={setup.backbone_weights or False}"),
            *arguments,
            **options,
        )
        config = (directory / "config.py").read_text()
        epoch_count = int(re.findall(r"max_epochs=(\d+)", config)[0])
        ratio = f"{released_seconds / seconds:.2f}x" if released_seconds else ""
        scores = re.findall(r"(?: AP|bbox_mAP): (\S+)", (directory / "run.log").read_text())
        print_message(
            f"  {name:<28}{seconds:7.1f} s {ratio:>7}  {epoch_count} epochs, "
            f"last val AP {scores[-1] if scores else 'unknown'}"
        )
        return seconds, epoch_count

    with report_failure():
        released_seconds, released_epochs = time_run("released", checkout=setup.released)
    with report_failure():
        _, epochs = time_run("fcos_ext")
    if released_epochs not in (None, epochs):
        with report_failure():
            time_run("fcos_ext, same epochs", "--epochs", released_epochs)
    if setup.compile:
        time_run("fcos_ext, compiled", "model.compile=True")


ROWS: dict[str, Callable[[Setup], None]] = {
    "train-2": partial(_benchmark_training, batch_size=2),
    "train-16": partial(_benchmark_training, batch_size=16),
    "test": _benchmark_testing,
    "finetune": _benchmark_finetuning,
    "ultralytics": ultralytics_nano.benchmark_ultralytics,
}
