"""R-50's training step, in the Runner."""

import itertools
import time
from functools import partial
from typing import Any

from benchmarks import setups
from benchmarks.harness import (
    RoundTimer,
    Timing,
    print_timings,
    run_interleaved,
    train_with_callbacks,
)
from benchmarks.setups import Setup
from fcos_ext.formats.dataset import Dataset

SIZES = {"480x640": (640, 480), "800x1067": (1333, 800)}


def benchmark_step(setup: Setup, size: str) -> None:
    """Time a step on two images at `size`, a key of `SIZES`."""
    setup.get_coco_file("train")
    scale = SIZES[size]
    cases = {
        "stock": partial(_time_stock, setup, scale, False),
        "stock, optimized": partial(_time_stock, setup, scale, True),
        "torchvision": partial(_time_torchvision, setup, scale),
        "fcos_ext": partial(_time_ours, setup, scale),
        "limit": partial(_estimate_limit, setup, scale),
    }
    timings = run_interleaved(cases, setup.rounds)
    limit = min(timings.pop("limit").seconds)

    def format_fraction(name: str, timing: Timing) -> str:
        return f"({limit / timing.median:.0%} of the limit)"

    print_timings(
        f"R-50 training step, 2 images at {size}; the limit is {limit:.2f} s",
        timings,
        extra=format_fraction,
    )


def _train_in_rounds(runner: Any, timer: RoundTimer) -> None:
    def end_round(*args: Any, **kwargs: Any) -> None:
        timer.end_round()

    train_with_callbacks(runner, before_train=end_round, after_train_iter=end_round)


def _fix_batch_order(cfg: Any) -> Any:
    """In the file's order, and loaded within the round, not during another case's."""
    cfg.train_dataloader.update(num_workers=0, persistent_workers=False)
    cfg.train_dataloader.sampler.shuffle = False
    return cfg


def _time_stock(
    setup: Setup, scale: tuple[int, int], is_optimized: bool, timer: RoundTimer
) -> None:
    cfg = _fix_batch_order(setups.build_stock_config(setup, scale))
    from mmengine.runner import Runner

    if is_optimized and setup.device != "cpu":
        cfg.optim_wrapper.update(type="AmpOptimWrapper", loss_scale="dynamic")
    runner = Runner.from_cfg(cfg)
    if is_optimized:
        setups.optimize_stock_model(runner.model)
    _train_in_rounds(runner, timer)


def _time_ours(setup: Setup, scale: tuple[int, int], timer: RoundTimer) -> None:
    cfg = setups.build_our_config(setup, setups.BASELINE, setups.get_r50_options(scale))
    from fcos_ext.runs.launch import build_runner

    _train_in_rounds(build_runner(_fix_batch_order(cfg)), timer)


def _time_torchvision(setup: Setup, scale: tuple[int, int], timer: RoundTimer) -> None:
    import torch
    from PIL import Image
    from torchvision.transforms.functional import to_tensor

    data = Dataset(setup.data)
    model = setups.build_torchvision_fcos(len(data.classes), scale).to(setup.device).train()
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.SGD(trainable, lr=1e-8, momentum=0.9, weight_decay=1e-4)
    records = itertools.cycle(data.get_split("train"))

    def run_step() -> None:
        batch = [next(records), next(records)]
        images = [
            to_tensor(Image.open(record.path).convert("RGB")).to(setup.device) for record in batch
        ]
        tensor = partial(torch.tensor, device=setup.device)
        targets = [dict(boxes=tensor(r.boxes).float(), labels=tensor(r.labels)) for r in batch]
        torch.autograd.backward([*model(images, targets).values()])
        optimizer.step()
        optimizer.zero_grad()

    timer.repeat(run_step)


def _estimate_limit(setup: Setup, scale: tuple[int, int], timer: RoundTimer) -> None:
    """The FLOPs of the whole model's step, at the best rate that one large convolution reaches."""
    import torch
    from torch.utils.flop_counter import FlopCounterMode

    cfg = setups.build_stock_config(setup, scale)
    from mmdet.registry import MODELS

    from fcos_ext.images.resize import compute_resized_size
    from fcos_ext.kernels.precision import get_fastest_dtype

    first = Dataset(setup.data).get_split("train")[0]
    size = compute_resized_size(first.width, first.height, scale)
    width, height = (-(-side // 32) * 32 for side in size)
    model = MODELS.build(dict(cfg.model, _scope_="mmdet")).train().to("meta")
    with FlopCounterMode(display=False) as counter:
        outputs = model(torch.empty(2, 3, height, width, device="meta"))
        torch.autograd.backward([map_.sum() for maps in outputs for map_ in maps])

    dtype = get_fastest_dtype(torch.device(setup.device))
    maps, weight = (
        torch.randn(shape).to(setup.device, dtype, memory_format=torch.channels_last)
        for shape in ((2, 256, 64, 80), (256, 256, 3, 3))
    )
    flops = 2 * maps.numel() * 256 * 9
    timer.end_round()
    while True:
        times = []
        for _ in range(8):
            started = time.perf_counter()
            torch.conv2d(maps, weight, padding=1).flatten(2)[0, 0, 0].item()
            times.append(time.perf_counter() - started)
        timer.end_round(min(times) * counter.get_total_flops() / flops)
