"""Queries on a Runner that the loops and hooks share. They hold for mmengine's Runner too."""

from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import IterBasedTrainLoop, Runner

from fcos_ext.compat.dataset_wrappers import merge_metainfo
from fcos_ext.compat.private_api import get_accumulation_steps

# Iterations between reads of device-side losses and counters. Each read synchronizes a GPU.
READ_INTERVAL = 50


def get_device(runner: Runner) -> torch.device:
    """Return the device of the model of `runner`."""
    return next(runner.model.parameters()).device


def get_train_classes(runner: Runner) -> list[str]:
    """Return the class names of the training dataset of `runner`."""
    return list(merge_metainfo(runner.train_dataloader.dataset.metainfo)["classes"])


def get_total_batch_size(runner: Runner) -> int:
    """Return the images per optimizer step of `runner`, over all ranks."""
    batch_size = runner.train_dataloader.batch_sampler.batch_size
    return batch_size * runner.world_size * get_accumulation_steps(runner.optim_wrapper)


def is_iteration_based(runner: Runner) -> bool:
    """Return whether the training loop of `runner` counts iterations rather than epochs."""
    return isinstance(runner.train_loop, IterBasedTrainLoop)


def get_val_step(runner: Runner) -> int:
    """Return the completed epochs or iterations of `runner`, whichever its loop counts."""
    return runner.iter if is_iteration_based(runner) else runner.epoch


def find_hook[H: Hook](runner: Runner, hook_type: type[H]) -> H | None:
    """Return the first hook of `hook_type` in `runner`, or None."""
    return next((hook for hook in runner.hooks if isinstance(hook, hook_type)), None)


def ensure_hook[H: Hook](runner: Runner, hook_type: type[H], *args: Any) -> H:
    """Return the hook of `hook_type` in `runner`, registering `hook_type(*args)` if it has none.

    Registering from a hook's `before_run` can make the Runner call that method again.
    """
    if (hook := find_hook(runner, hook_type)) is None:
        runner.register_hook(hook := hook_type(*args))
    return hook


@torch.no_grad()
def evaluate_without_hooks(runner: Runner) -> dict[str, Any]:
    """Return the val metrics of the model of `runner`, unseen by schedulers and early stopping."""
    loop = runner.val_loop
    runner.model.eval()
    for batch in loop.dataloader:
        loop.evaluator.process(runner.model.val_step(batch), batch)
    return loop.evaluator.evaluate(len(loop.dataloader.dataset))
