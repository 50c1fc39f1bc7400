"""Every private attribute of mmengine's Runner and torch's DataLoader that the engine needs."""

from typing import Any

from mmengine.runner import Runner
from torch.utils.data import DataLoader


class ExtensibleRunner(Runner):
    """mmengine's Runner, with public names for what a subclass must override or set."""

    def log_environment(self) -> None:
        raise NotImplementedError

    def prepare_initial_weights(self, will_load_checkpoint: bool) -> None:
        raise NotImplementedError

    def get_load_source(self) -> str | None:
        return self._load_from

    def set_load_source(self, source: str | None, *, resume: bool) -> None:
        self._load_from, self._resume = source, resume

    def mark_loaded(self) -> None:
        self._has_loaded = True

    def _log_env(self, env_cfg: Any) -> None:
        self.log_environment()

    def _init_model_weights(self) -> None:
        self.prepare_initial_weights(self._load_from is not None)
        super()._init_model_weights()


def is_resuming(runner: Runner) -> bool:
    """Return whether `runner` continues a run, rather than starting from its weights."""
    return runner._resume


def is_training(runner: Runner) -> bool:
    """Return whether `runner` has built its training loop. The public property would build it."""
    return hasattr(runner._train_loop, "dataloader")


def get_accumulation_steps(optim_wrapper: Any) -> int:
    """Return the `accumulative_counts` of `optim_wrapper`."""
    return optim_wrapper._accumulative_counts


def set_loop_position(loop: Any, epoch: int, iteration: int) -> None:
    """Set the number of completed epochs and iterations of the training `loop`."""
    loop._epoch, loop._iter = epoch, iteration


def update_val_interval(loop: Any) -> None:
    """Apply the `dynamic_intervals` of the training `loop` to its `val_interval`."""
    loop._decide_current_val_interval()


def is_worker_restart_requested(loader: DataLoader) -> bool:
    """Return whether a hook changed the dataset of `loader`, as mmdet's switch hooks signal it."""
    return not vars(loader)["_DataLoader__initialized"]


def enable_persistent_workers(loader: DataLoader) -> None:
    """Keep the workers of `loader` between passes. DataLoader refuses the plain assignment."""
    vars(loader)["persistent_workers"] = loader.num_workers > 0


def stop_workers(loader: DataLoader) -> None:
    """Shut down the persistent workers of `loader`."""
    if loader._iterator is not None:
        loader._iterator._shutdown_workers()  # type: ignore[attr-defined]
        loader._iterator = None
