"""What input shapes that keep changing cost, in time and in memory."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import psutil

from benchmarks import setups
from benchmarks.harness import RoundTimer, print_timings, run_interleaved, train_with_callbacks
from benchmarks.setups import Setup
from fcos_ext.terminal import print_message

_MEMORY_STEPS, _MEMORY_READINGS = 2000, 8


def benchmark_multi_scale(setup: Setup) -> None:
    """Time training per megapixel, on one input shape and on changing shapes."""
    for title, config, sides, steps in (
        ("R-50", setups.BASELINE, range(352, 545, 8), 2),
        ("fcos_small", setups.SMALL, range(224, 417, 8), 10),
    ):
        # A batch is padded to the larger of its two images, two thirds up the range on average.
        cases = {
            name: partial(_time_steps, setup, config, short_sides, steps)
            for name, short_sides in (("fixed", [sides[2 * len(sides) // 3]]), ("changing", sides))
        }
        print_timings(
            f"{title}: training on a megapixel, at short sides of {sides[0]} to {sides[-1]}",
            run_interleaved(cases, setup.rounds),
            baseline="fixed",
        )


def benchmark_memory(setup: Setup) -> None:
    """Print the resident memory during a long run on changing shapes."""
    (timing,) = run_interleaved(
        {"": partial(_measure_memory, setup)}, _MEMORY_READINGS, warmup_rounds=0
    ).values()
    print_message(
        f"\nfcos_small's memory, every {_MEMORY_STEPS // _MEMORY_READINGS} changing steps"
    )
    print_message(f"  {'  '.join(f'{size / 2**30:.2f}' for size in timing.seconds)} GB")


def _time_steps(
    setup: Setup, config: str, sides: Sequence[int], steps: int, timer: RoundTimer
) -> None:
    def compute_seconds_per_megapixel(seconds: float, pixels: int) -> float:
        return seconds / pixels * 1e6

    _run_training(setup, config, sides, steps, timer, compute_seconds_per_megapixel)


def _measure_memory(setup: Setup, timer: RoundTimer) -> None:
    steps, process = _MEMORY_STEPS // _MEMORY_READINGS, psutil.Process()
    _run_training(
        setup, setups.SMALL, range(64, 257, 8), steps, timer, lambda *_: process.memory_info().rss
    )


def _run_training(
    setup: Setup,
    config: str,
    short_sides: Sequence[int],
    steps: int,
    timer: RoundTimer,
    compute_metric: Callable[[float, int], float],
) -> None:
    """Each round of `steps` steps reports `compute_metric(seconds, padded pixels)`."""
    cfg = setups.build_our_config(
        setup, config, setups.get_r50_options((1333, 800)) if config == setups.BASELINE else {}
    )
    from fcos_ext.runs.launch import build_runner

    cfg.train_dataloader.update(batch_size=2, num_workers=0)
    cfg.train_dataloader.dataset.pipeline = [
        dict(type="LoadUprightImage"),
        dict(type="LoadAnnotations"),
        dict(type="FitImage", scale=(1333, 800), short_sides=list(short_sides)),
        dict(type="PackDetInputs"),
    ]
    cfg.train_cfg.update(max_epochs=_MEMORY_STEPS + 1, val_begin=_MEMORY_STEPS + 1)

    started, pixels = 0.0, 0

    def end_round(runner: Any, result: float | None = None) -> None:
        nonlocal started, pixels
        timer.end_round(result)
        started, pixels = time.perf_counter(), 0

    def count_step(runner: Any, data_batch: Any, **_: Any) -> None:
        nonlocal pixels
        sides = zip(*(image.shape[1:] for image in data_batch["inputs"]), strict=True)
        padded = math.prod(32 * math.ceil(max(side) / 32) for side in sides)
        pixels += len(data_batch["inputs"]) * padded
        if (runner.iter + 1) % steps == 0:
            end_round(runner, compute_metric(time.perf_counter() - started, pixels))

    train_with_callbacks(build_runner(cfg), before_train=end_round, after_train_iter=count_step)
