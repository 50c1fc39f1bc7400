"""Stopping a run on SIGINT or SIGTERM without losing a step."""

import shlex
import signal
import threading
from collections.abc import Callable
from typing import Any

import torch
from mmengine.dist import all_reduce, barrier, get_backend
from mmengine.hooks import Hook
from mmengine.runner import Runner

from fcos_ext.terminal import print_message

_GPU_POLL_INTERVAL = 20  # steps; reading a result of NCCL synchronizes the GPU


class StopSignalHook(Hook):
    """Finishes the optimizer step, saves and exits, on all ranks if any got a signal.

    Args:
        save_step: saves the run after the current step.
        is_saved: tells whether the run was saved just before the current validation.
    """

    priority = "LOWEST"

    def __init__(self, save_step: Callable[[Runner], None], is_saved: Callable[[], bool]) -> None:
        self._save_step, self._is_saved = save_step, is_saved
        self._signal_number = self._poll_count = 0
        self._previous_handlers: dict[int, Any] = {}

    def before_train(self, runner: Runner) -> None:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._previous_handlers[number] = signal.signal(number, self._record_signal)

    def after_train_iter(self, runner: Runner, batch_idx: int, **kwargs: Any) -> None:
        if runner.optim_wrapper.should_update() and (number := self._poll_signal(runner)):
            self._save_step(runner)
            _exit_run(runner, number)

    def after_val_iter(self, runner: Runner, batch_idx: int, **kwargs: Any) -> None:
        # The model can't be saved here, where it may hold the EMA weights. Resuming validates.
        sampler = runner.val_dataloader.batch_sampler.sampler
        has_equal_batch_counts = not runner.distributed or getattr(sampler, "round_up", False)
        if has_equal_batch_counts and self._is_saved() and (number := self._poll_signal(runner)):
            _exit_run(runner, number)

    def after_train(self, runner: Runner) -> None:
        self.close()

    def close(self) -> None:
        """Restore the previous signal handlers."""
        while self._previous_handlers:
            signal.signal(*self._previous_handlers.popitem())

    def _record_signal(self, number: int, frame: object) -> None:
        self._signal_number = number

    def _poll_signal(self, runner: Runner) -> int:
        """Return the highest signal number on any rank, or 0."""
        if not runner.distributed:
            return self._signal_number
        self._poll_count += 1
        if get_backend() != "gloo" and self._poll_count % _GPU_POLL_INTERVAL:
            return 0
        number = torch.tensor(self._signal_number)
        all_reduce(number, "max")
        return int(number)


def _exit_run(runner: Runner, signal_number: int) -> None:
    barrier()  # a launcher may kill the rank that is saving once another has exited
    default_command = shlex.join(["fcos", "train", "--resume", "--work-dir", runner.work_dir])
    launcher = ", under the same launcher" if runner.distributed else ""
    command = runner.cfg.get("resume_command", default_command)
    print_message(f"Stopped and saved. To resume{launcher}:\n  {command}")
    raise SystemExit(128 + signal_number)
