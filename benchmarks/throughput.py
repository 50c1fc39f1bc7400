"""Steady-state throughput of a framework's own loop."""

import time
import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.harness import StopRun, get_peak_memory, run_sequentially, synchronize_device
from fcos_ext.terminal import print_message

SYNC_STEPS = 8


@dataclass
class Throughput:
    """A loop's images/s, seconds before the timed steps, peak bytes, and further remarks."""

    images_per_second: float
    warmup_seconds: float
    peak_bytes: int
    remarks: list[str] = field(default_factory=list)


class StepTimer:
    """Times `timed_steps` steps of `batch_size` images, after `warmup_steps`.

    On a GPU, `SYNC_STEPS` more steps then count synchronizations. With `stops_run`, the last
    step raises `StopRun`. `result` is set once the timed steps are complete.
    """

    result: Throughput

    def __init__(
        self, warmup_steps: int, timed_steps: int, batch_size: int, *, stops_run: bool = True
    ) -> None:
        self._warmup_steps, self._timed_steps = warmup_steps, timed_steps
        self._batch_size, self._stops_run = batch_size, stops_run
        self._step_count = 0
        self._creation_time = self._start_time = time.perf_counter()
        self._catcher = warnings.catch_warnings(record=True, action="always")

    def end_step(self, *args: Any, **kwargs: Any) -> None:
        """Record the end of a step. The arguments, a framework's, are ignored."""
        import torch

        self._step_count += 1
        extra_steps = self._step_count - self._warmup_steps - self._timed_steps
        has_gpu = torch.cuda.is_initialized()
        if self._step_count == self._warmup_steps:
            synchronize_device()
            self._start_time = time.perf_counter()
        elif extra_steps == 0:
            synchronize_device()
            self.result = Throughput(
                self._timed_steps * self._batch_size / (time.perf_counter() - self._start_time),
                self._start_time - self._creation_time,
                get_peak_memory(),
            )
            if has_gpu:
                torch.cuda.set_sync_debug_mode("warn")
                self._warnings = self._catcher.__enter__()
        elif extra_steps == SYNC_STEPS and has_gpu:
            self._catcher.__exit__(None, None, None)
            torch.cuda.set_sync_debug_mode("default")
            self.result.remarks.append(_describe_synchronizations(self._warnings))
        if self._stops_run and extra_steps == (SYNC_STEPS if has_gpu else 0):
            raise StopRun


def _describe_synchronizations(records: list[warnings.WarningMessage]) -> str:
    locations = Counter(
        f"{Path(record.filename).name}:{record.lineno}"
        for record in records
        if "synchroniz" in str(record.message)
    )
    most_common = ", ".join(f"{name} x{count}" for name, count in locations.most_common(3))
    summary = f"{locations.total() / SYNC_STEPS:.1f} syncs/step"
    return f"{summary} (in {SYNC_STEPS} steps: {most_common})" if locations else summary


def compare_throughput(title: str, cases: Mapping[str, Callable[[], Throughput]]) -> None:
    """Print `title`, then each of `cases` as it finishes, relative to the first."""
    print_message(f"\n{title}")
    baseline_name, baseline = next(iter(cases)), None
    for name, result in run_sequentially(cases):
        baseline = result if name == baseline_name else baseline
        speed = result.images_per_second
        ratio = f"{speed / baseline.images_per_second:.2f}x" if baseline else ""
        remarks = [f"start-up and warm-up {result.warmup_seconds:.0f} s", *result.remarks]
        print_message(
            f"  {name:<28}{speed:7.1f} images/s {ratio:>7} {result.peak_bytes / 2**30:5.1f} GB  "
            + "; ".join(remarks)
        )
