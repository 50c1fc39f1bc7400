"""Assignment and loss, and decode and NMS, on one 800 x 1344 image with COCO's 80 classes."""

from functools import partial
from typing import Any

import numpy as np

from benchmarks import setups
from benchmarks.generated import generate_random_boxes
from benchmarks.harness import RoundTimer, print_timings, run_interleaved
from benchmarks.setups import Setup

_SIZE = (800, 1344)
_META = dict(img_shape=_SIZE, pad_shape=_SIZE, batch_input_shape=_SIZE, scale_factor=(1.0, 1.0))


def benchmark_loss(setup: Setup) -> None:
    """Time assignment, the loss and its gradient, by box count."""
    for count in (7, 100, 1000, 10_000):
        # Stock would need 27 GB for 10,000 boxes.
        names = ["stock", "fcos_ext"] if count <= 1000 else ["fcos_ext"]
        timings = run_interleaved(
            {name: partial(_time_loss, setup, name, count) for name in names}, setup.rounds
        )
        title = f"Assignment, loss and its gradient, {count:,} boxes"
        print_timings(title, timings, baseline="stock" if "stock" in names else None)


def benchmark_decoding(setup: Setup) -> None:
    """Time decoding and NMS, with few and with many candidates."""
    for title, candidates in (("sparse", 60), ("crowded", 20_000)):
        cases = {
            name: partial(_time_decoding, setup, name, candidates) for name in ("stock", "fcos_ext")
        }
        print_timings(
            f"Decode and NMS, {title}: {candidates:,} candidates",
            run_interleaved(cases, setup.rounds),
        )


def _build_head_and_outputs(setup: Setup, name: str) -> tuple[Any, list[list[Any]]]:
    import fcos_ext.plugin  # noqa: F401

    import torch
    from mmdet.registry import MODELS

    from fcos_ext.config.loading import load_config
    from fcos_ext.kernels.malloc import configure_malloc

    model = load_config(setups.STOCK if name == "stock" else setups.BASELINE).model
    head = MODELS.build(dict(model.bbox_head, test_cfg=model.test_cfg, _scope_="mmdet"))
    if name != "stock":
        configure_malloc()  # as our runner and Detector do
    torch.manual_seed(0)
    sizes = [[-(-side // stride) for side in _SIZE] for stride in head.strides]
    # Each gets the memory format that its own network would give it.
    layout = torch.contiguous_format if name == "stock" else torch.channels_last
    outputs = [
        [
            (torch.rand(1, channels, *size) * spread + low).to(setup.device, memory_format=layout)
            for size in sizes
        ]
        for channels, low, spread in ((80, -7, 2), (4, 1, 6), (1, -1, 2))
    ]
    return head, outputs


def _time_loss(setup: Setup, name: str, count: int, timer: RoundTimer) -> None:
    head, outputs = _build_head_and_outputs(setup, name)
    import torch
    from mmengine.structures import InstanceData

    boxes = torch.tensor(
        generate_random_boxes(np.random.default_rng(0), count, *_SIZE[::-1])
    ).float()
    ground_truth = InstanceData(bboxes=boxes, labels=torch.randint(80, (count,))).to(setup.device)
    leaves = [map_.requires_grad_() for maps in outputs for map_ in maps]

    def run_once() -> None:
        torch.autograd.grad(
            [*head.loss_by_feat(*outputs, [ground_truth], [_META]).values()], leaves
        )

    timer.repeat(run_once, 5 if name != "stock" or count < 100 else 1)


def _time_decoding(setup: Setup, name: str, candidates: int, timer: RoundTimer) -> None:
    head, (logits, distances, quality) = _build_head_and_outputs(setup, name)
    import torch

    fraction = candidates / sum(map_.numel() for map_ in logits)
    for map_, distance, stride in zip(logits, distances, head.strides, strict=True):
        map_ += (torch.rand(map_.shape) < fraction).to(map_) * 6
        distance *= stride if name == "stock" else 1  # stock's are in pixels at test time
    predict = partial(head.predict_by_feat, logits, distances, quality, batch_img_metas=[_META])
    timer.repeat(partial(predict, rescale=True), 10)
