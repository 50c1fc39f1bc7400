"""Running benchmark cases, each in its own process."""

import contextlib
import importlib
import multiprocessing
import os
import resource
import statistics
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from fcos_ext.errors import UserError
from fcos_ext.terminal import print_message


class BenchmarkError(Exception):
    """A case or a command failed. The message holds its traceback or its output."""


class StopRun(BaseException):
    """Raised by a callback to leave a framework's loop once the measurement is complete."""


def synchronize_device() -> None:
    """Wait for the GPU, if this process uses one."""
    torch = sys.modules.get("torch")
    if torch is not None and torch.cuda.is_initialized():
        torch.cuda.synchronize()


def get_peak_memory() -> int:
    """Return this process's peak bytes: of the GPU if it uses one, else resident."""
    torch = sys.modules.get("torch")
    if torch is not None and torch.cuda.is_initialized():
        return torch.cuda.max_memory_allocated()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


class RoundTimer:
    """Times a case's rounds, and reports each to `run_interleaved` through `connection`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._start_time = time.perf_counter()

    def end_round(self, seconds: float | None = None) -> None:
        """Report `seconds`, by default the elapsed time, and block until the next round.

        The first call ends the case's setup, which is not reported.
        """
        synchronize_device()
        if seconds is None:
            seconds = time.perf_counter() - self._start_time
        self._connection.send((seconds, get_peak_memory()))
        self._connection.recv()
        self._start_time = time.perf_counter()

    def repeat(self, function: Callable[[], object], call_count: int = 1) -> None:
        """In every round, call `function` `call_count` times and report the mean time."""
        self.end_round()
        while True:
            for _ in range(call_count):
                function()
            synchronize_device()
            self.end_round((time.perf_counter() - self._start_time) / call_count)


BenchmarkCase = Callable[[RoundTimer], None]


@dataclass
class Timing:
    """A case's seconds in each round, and its peak memory."""

    seconds: list[float] = field(default_factory=list)
    peak_bytes: int = 0

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)


def register_callbacks(runner: Any, **callbacks: Callable[..., None]) -> None:
    """Have `runner` call each of `callbacks` at the hook point of its name, after other hooks."""
    from mmengine.hooks import Hook

    hook = Hook()
    vars(hook).update(callbacks)
    runner.register_hook(hook, "LOWEST")


def train_with_callbacks(runner: Any, **callbacks: Callable[..., None]) -> None:
    """Train `runner` with `callbacks`, by hook point, until it ends or one raises `StopRun`."""
    register_callbacks(runner, **callbacks)
    with contextlib.suppress(StopRun):
        runner.train()


def _format_error(error: Exception) -> str:
    is_expected = isinstance(error, BenchmarkError | UserError)
    return str(error) if is_expected else "".join(traceback.format_exception(error))


def _run_process(target: Callable[[Connection], None], connection: Connection) -> None:
    multiprocessing.set_start_method(None, force=True)  # or loader workers would inherit "spawn"
    warnings.showwarning = lambda *args, **kwargs: None  # mmdet resets warning filters
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        target(connection)
    except Exception as error:
        connection.send(BenchmarkError(_format_error(error)))


@contextlib.contextmanager
def _start_processes(
    targets: Mapping[str, Callable[[Connection], None]],
) -> Iterator[dict[str, Connection]]:
    """Start one process for each of `targets`, and wait until each has sent its first message."""
    context = multiprocessing.get_context("spawn")
    connections, processes = {}, []
    try:
        for name, target in targets.items():
            connections[name], child_connection = context.Pipe()
            processes.append(context.Process(target=_run_process, args=(target, child_connection)))
            processes[-1].start()
            child_connection.close()
        for name, connection in connections.items():
            _receive_message(name, connection)
        yield connections
    finally:
        for process in processes:
            process.kill()
            process.join()


def _receive_message(name: str, connection: Connection) -> Any:
    try:
        message = connection.recv()
    except (EOFError, ConnectionError) as error:
        raise BenchmarkError(f"{name}: the process exited without a result.") from error
    if isinstance(message, BenchmarkError):
        raise BenchmarkError(f"{name}: {message}")
    return message


def _run_case(case: BenchmarkCase, connection: Connection) -> None:
    case(RoundTimer(connection))


def run_interleaved(
    cases: Mapping[str, BenchmarkCase], rounds: int, warmup_rounds: int = 1
) -> dict[str, Timing]:
    """Time `cases` round-robin, so that a change in machine load affects all of them.

    The first `warmup_rounds` are discarded, and the next `rounds` are returned by case name.
    """
    timings = {name: Timing() for name in cases}
    with _start_processes({name: partial(_run_case, cases[name]) for name in cases}) as connections:
        for round_index in range(warmup_rounds + rounds):
            for name, connection in connections.items():
                time.sleep(0.05)  # the previous case's threads spin briefly
                connection.send(True)
                seconds, timings[name].peak_bytes = _receive_message(name, connection)
                if round_index >= warmup_rounds:
                    timings[name].seconds.append(seconds)
    return timings


def _call_on_request(function: Callable[[], Any], connection: Connection) -> None:
    importlib.import_module("fcos_ext.runs.train")
    connection.send(None)
    connection.recv()
    connection.send(function())


def run_sequentially(functions: Mapping[str, Callable[[], Any]]) -> Iterator[tuple[str, Any]]:
    """Yield each name in `functions` with its result. One that fails prints its error instead.

    The processes import concurrently, to save time, and then run one at a time.
    """
    targets = {name: partial(_call_on_request, function) for name, function in functions.items()}
    with _start_processes(targets) as connections:
        for name, connection in connections.items():
            with report_failure():
                connection.send(True)
                yield name, _receive_message(name, connection)


failures: list[Exception] = []


@contextlib.contextmanager
def report_failure() -> Iterator[None]:
    """Print an exception and add it to `failures`, so that the remaining benchmarks still run."""
    try:
        yield
    except Exception as error:
        failures.append(error)
        for line in f"FAILED {_format_error(error)}".splitlines():
            print_message(f"  {line}")


def print_timings(
    title: str,
    timings: Mapping[str, Timing],
    *,
    baseline: str | None = "stock",
    extra: Callable[[str, Timing], Any] = lambda name, timing: "",
) -> None:
    """Print `timings` under `title`, relative to the case `baseline`, with an `extra` column."""
    print_message(f"\n{title}")
    for name, timing in timings.items():
        low, high = min(timing.seconds), max(timing.seconds)
        unit, factor = ("s", 1) if timing.median >= 1 else ("ms", 1000)
        spread = f"{timing.median * factor:.4g} {unit} ({low * factor:.4g} to {high * factor:.4g})"
        line = f"  {name:<28}{spread:<32}{timing.peak_bytes / 2**30:5.2f} GB"
        if baseline is not None and name != baseline:
            other = timings[baseline]
            speed, memory = other.median / timing.median, timing.peak_bytes / other.peak_bytes
            line += f"  {speed:.2f}x {baseline}'s speed, {memory:.2f} of its memory"
        print_message(f"{line}  {extra(name, timing)}".rstrip())
