"""Stock's R-50 fine-tuned to the end, and the default recipe on the same data."""

import json
import os
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks import setups
from benchmarks.accuracy import benchmark_default_recipe, print_run
from benchmarks.harness import train_with_callbacks
from benchmarks.setups import Setup
from fcos_ext.files import write_json

_SCALE, _BATCH_SIZE, _LEARNING_RATE, _WARM_UP_STEPS = (640, 480), 4, 0.005, 100


def benchmark_finetuning(setup: Setup) -> None:
    """Takes hours on a CPU. Stopped and started again, it goes on from its last epoch."""
    cfg = _build_config(setup)
    from mmengine.runner import Runner

    log = Path(cfg.work_dir, "seconds.json")
    seconds = json.loads(log.read_text()) if log.exists() else []
    started = 0.0

    def start_clock(runner: Any) -> None:
        nonlocal started
        started = time.perf_counter()

    def stop_clock(runner: Any) -> None:
        seconds[runner.epoch :] = [time.perf_counter() - started]
        write_json(log, seconds)

    runner = Runner.from_cfg(cfg)
    # Stock's checkpoints hold pickled objects, so it can't otherwise read what it has written.
    with patch.dict(os.environ, TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD="1"):
        train_with_callbacks(runner, before_train_epoch=start_clock, after_train_epoch=stop_clock)
        scores = runner.test()
    print_run("Stock's R-50", sum(seconds), scores["coco/bbox_mAP"], scores["coco/bbox_mAP_50"])
    benchmark_default_recipe(setup, Path(setup.data))


def _build_config(setup: Setup) -> Any:
    cfg = setups.build_stock_config(setup, _SCALE, test_split="test")
    cfg.model.backbone.style = "pytorch"
    cfg.model.data_preprocessor.update(
        mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375], bgr_to_rgb=True
    )
    cfg.model.backbone.init_cfg = dict(
        type="Pretrained", checkpoint=str(setup.fetch_imagenet_r50())
    )
    cfg.train_dataloader.batch_size = _BATCH_SIZE
    cfg.optim_wrapper.optimizer.lr = _LEARNING_RATE
    # With its defaults, the loss on BCCD is NaN by epoch 3. Both fixes are mmdet's usual ones.
    cfg.param_scheduler[0].update(start_factor=0.001, end=_WARM_UP_STEPS)
    cfg.optim_wrapper.clip_grad = dict(max_norm=35)
    cfg.default_hooks.logger.interval = 10
    cfg.default_hooks.checkpoint.max_keep_ckpts = 1
    cfg.randomness = dict(seed=0)
    cfg.work_dir, cfg.resume = str(setup.directory / "stock-run"), True
    return cfg
