"""Random weights that give as many candidates to decode as a trained model's, without training."""

import math
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import setups
from benchmarks.harness import BenchmarkError, run_sequentially
from benchmarks.setups import Setup

_CANDIDATE_COUNT, _IMAGE_COUNT = 1000, 2
WEIGHTS_NOTE = f"random weights, with class biases set for about {_CANDIDATE_COUNT:,} candidates"


def create_r50_checkpoint(setup: Setup) -> Path:
    """Return a calibrated checkpoint of the paper's R-50. Stock can load its weights."""
    options = setups.get_r50_options(setups.PAPER_SCALE)
    options["test_dataloader.dataset.pipeline.1.scale"] = setups.PAPER_SCALE
    return create_calibrated_checkpoint(setup, setups.BASELINE, options)


def create_calibrated_checkpoint(setup: Setup, config: str, options: Mapping[str, Any]) -> Path:
    """Return a checkpoint of `config` with `options`, calibrated on the first val images."""
    path = setup.create_run_directory() / "calibrated.pth"
    function = partial(_write_checkpoint, setup, config, dict(options), path)
    if not dict(run_sequentially({"calibration": function})):
        raise BenchmarkError("Calibration failed, so there are no weights to test.")
    return path


def _write_checkpoint(setup: Setup, config: str, options: dict[str, Any], path: Path) -> None:
    cfg = setups.build_our_config(setup, config, options)
    import torch
    from mmdet.registry import DATASETS, MODELS
    from mmengine.dataset import pseudo_collate
    from mmengine.registry import init_default_scope

    from fcos_ext.checkpoints.format import create_checkpoint, write_checkpoint

    init_default_scope("mmdet")
    torch.manual_seed(0)
    model = MODELS.build(cfg.model)
    model.init_weights()
    dataset = DATASETS.build(dict(cfg.test_dataloader.dataset, split="val"))
    head, logits = model.eval().bbox_head, []
    image_count = min(_IMAGE_COUNT, len(dataset))
    with torch.no_grad():
        head.conv_cls.weight *= 4  # spreads the scores
        head.conv_cls.bias.zero_()
        head.conv_reg.bias.fill_(4)  # boxes of 8 strides, so that neighbors overlap in NMS
        for index in range(image_count):
            inputs = model.data_preprocessor(pseudo_collate([dataset[index]]))["inputs"]
            logits += [map_[0].flatten(1).float() for map_ in model(inputs)[0]]
        by_class = torch.cat(logits, dim=1)
        top_k = min(math.ceil(_CANDIDATE_COUNT * image_count / len(by_class)), by_class.shape[1])
        threshold = torch.tensor(cfg.model.test_cfg.score_thr).logit()
        head.conv_cls.bias.copy_(threshold - by_class.topk(top_k).values[:, -1])
    write_checkpoint(
        create_checkpoint(model.state_dict(), cfg.to_dict(), dataset.metainfo["classes"]), path
    )
