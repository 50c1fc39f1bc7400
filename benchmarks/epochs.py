"""Whole epochs, with their loaders, hooks and checkpoints."""

import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import Any

from benchmarks import setups
from benchmarks.generated import generate_twelve_megapixel_copy
from benchmarks.harness import (
    RoundTimer,
    StopRun,
    print_timings,
    run_interleaved,
    run_sequentially,
    synchronize_device,
    train_with_callbacks,
)
from benchmarks.setups import Setup
from fcos_ext.formats.dataset import Dataset
from fcos_ext.terminal import print_message

_R50_IMAGES, _R50_SCALE = 16, (640, 480)


def benchmark_r50_epoch(setup: Setup) -> None:
    """Time short R-50 epochs, with each side's own loader and checkpoint."""
    setup.get_coco_file("train")
    cases = {name: partial(_time_r50_epochs, setup, name) for name in ("stock", "fcos_ext")}
    timings = run_interleaved(cases, setup.rounds, warmup_rounds=0)
    print_timings(
        f"An R-50 epoch of {_R50_IMAGES} images at 480x640, its checkpoint included", timings
    )


def _time_r50_epochs(setup: Setup, name: str, timer: RoundTimer) -> None:
    if name == "stock":
        cfg = setups.build_stock_config(setup, _R50_SCALE)
    else:
        cfg = setups.build_our_config(setup, setups.BASELINE, setups.get_r50_options(_R50_SCALE))
        cfg.train_cfg.val_begin = setup.rounds + 1
    from mmengine.runner import Runner

    from fcos_ext.runs.launch import build_runner

    image_count = len(set(Dataset(setup.data).get_split("train").image_indices))
    cfg.train_dataloader.dataset.indices = [index % image_count for index in range(_R50_IMAGES)]
    cfg.train_cfg.max_epochs = max(cfg.train_cfg.max_epochs, setup.rounds + 1)
    runner = Runner.from_cfg(cfg) if name == "stock" else build_runner(cfg)
    train_with_callbacks(runner, before_train_epoch=lambda runner: timer.end_round())


def benchmark_recipe_epoch(setup: Setup) -> None:
    """Print the fraction of the default recipe's time outside the network's two passes."""
    cases = {
        "the data": partial(_time_recipe_epochs, setup),
        "the data as 12-megapixel photos": partial(
            _time_recipe_epochs, replace(setup, data=str(generate_twelve_megapixel_copy(setup)))
        ),
    }
    for name, epochs in run_sequentially(cases):
        print_message(f"\nEpochs of fcos_small, checkpoints included, on {name}")
        for number, seconds in enumerate(epochs, 1):
            network = seconds["forward"] - seconds["loss"] + seconds["backward"]
            print_message(
                f"  {number:<4}{seconds['total']:.1f} s, {1 - network / seconds['total']:.1%} "
                f"outside the network ({seconds['loss'] / seconds['total']:.1%} in the loss)"
            )


def _time_recipe_epochs(setup: Setup) -> list[dict[str, float]]:
    """Return the seconds of the first epoch and of `setup.rounds` more, by phase."""
    import torch

    from fcos_ext.models.criterion import Criterion
    from fcos_ext.models.detector import FCOSDetector
    from fcos_ext.runs.launch import build_runner

    cfg = setups.build_our_config(setup, setups.SMALL)
    epoch_count = setup.rounds + 1
    cfg.train_cfg.update(
        max_epochs=max(cfg.train_cfg.max_epochs, 2 * epoch_count), val_begin=epoch_count + 1
    )
    epochs: list[dict[str, float]] = []

    def accumulate_time(owner: type, method_name: str, phase: str) -> None:
        method = getattr(owner, method_name)

        def call_timed(*args: Any, **kwargs: Any) -> Any:
            synchronize_device()
            start_time = time.perf_counter()
            result = method(*args, **kwargs)
            synchronize_device()
            epochs[-1][phase] += time.perf_counter() - start_time
            return result

        setattr(owner, method_name, call_timed)

    # A hook or a replaced `forward` on a module would disable the fast path's shortcuts.
    accumulate_time(FCOSDetector, "loss", "forward")
    accumulate_time(Criterion, "__call__", "loss")
    accumulate_time(torch.Tensor, "backward", "backward")

    def start_epoch(runner: Any) -> None:
        if epochs:
            epochs[-1]["total"] = time.perf_counter() - epochs[-1]["start"]
        if len(epochs) == epoch_count:
            raise StopRun
        epochs.append(defaultdict(float, start=time.perf_counter()))

    train_with_callbacks(build_runner(cfg), before_train_epoch=start_epoch)
    return epochs
