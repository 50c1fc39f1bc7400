"""Testing and prediction, and start-up."""

import importlib
import itertools
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import calibration, setups
from benchmarks.harness import RoundTimer, print_timings, report_failure, run_interleaved
from benchmarks.setups import Setup
from fcos_ext.formats.dataset import Dataset

_TEST_IMAGE_COUNT = 12
_SMALL_CALL_COUNT = 20


def benchmark_testing(setup: Setup) -> None:
    """Time what each side's test.py does after its imports."""
    checkpoint = calibration.create_r50_checkpoint(setup)
    setup.get_coco_file("val")
    image_count = min(_TEST_IMAGE_COUNT, len(Dataset(setup.data).get_split("val")))
    cases = {
        name: partial(_time_testing, partial(run_test, setup, checkpoint), image_count)
        for name, run_test in (("stock", run_stock_test), ("fcos_ext", run_our_test))
    }
    print_timings(
        f"R-50 at 800x1067, from config to metrics on {image_count} images, per image; "
        f"both have the same {calibration.WEIGHTS_NOTE}",
        run_interleaved(cases, setup.rounds, warmup_rounds=0),
    )


def _time_testing(
    run_test: Callable[[list[int]], None], image_count: int, timer: RoundTimer
) -> None:
    importlib.import_module("fcos_ext.runs.test")
    timer.end_round()
    while True:
        start_time = time.perf_counter()
        run_test(list(range(image_count)))
        timer.end_round((time.perf_counter() - start_time) / image_count)


def run_stock_test(setup: Setup, checkpoint: Path, indices: list[int]) -> None:
    """Score `checkpoint` on the val images at `indices`, as stock's test.py would.

    That script itself fails under mmcv-lite.
    """
    cfg = setups.build_stock_config(setup, setups.PAPER_SCALE)
    from mmengine.runner import Runner

    labels = setup.write_coco_subset("val", indices, Path(cfg.work_dir, "val.json"))
    cfg.test_dataloader.dataset.ann_file = cfg.test_evaluator.ann_file = str(labels)
    runner = Runner.from_cfg(cfg)
    setups.load_into_stock(runner.model, checkpoint)
    runner.test()


def run_our_test(
    setup: Setup, checkpoint: Path, indices: list[int], config: str | None = None
) -> None:
    """Score `checkpoint`, with `config` if given, on the val images at `indices`."""
    from fcos_ext import evaluate_detector

    evaluate_detector(
        checkpoint,
        setup.data,
        "val",
        config=config,
        work_dir=setup.create_run_directory(),
        cfg_options={"test_dataloader.dataset.indices": indices},
        device=setup.device,
    )


def benchmark_prediction(setup: Setup) -> None:
    """Time R-50 and fcos_small from file to boxes, in every runtime."""
    checkpoint = calibration.create_r50_checkpoint(setup)
    setup.get_coco_file("val")
    cases = {
        "stock": partial(_time_stock_prediction, setup, checkpoint, False),
        "stock, optimized": partial(_time_stock_prediction, setup, checkpoint, True),
        "torchvision (untrained)": partial(_time_torchvision_prediction, setup),
        **_create_our_cases(setup, checkpoint, 1),
    }
    print_timings(
        "R-50 at 800x1067, from file to boxes; "
        f"all but torchvision have the same {calibration.WEIGHTS_NOTE}",
        run_interleaved(cases, setup.rounds),
    )

    checkpoint = Path(
        setup.small_checkpoint or calibration.create_calibrated_checkpoint(setup, setups.SMALL, {})
    )
    print_timings(
        f"fcos_small, from file to boxes; {setup.small_checkpoint or calibration.WEIGHTS_NOTE}",
        run_interleaved(_create_our_cases(setup, checkpoint, _SMALL_CALL_COUNT), setup.rounds),
        baseline=None,
        extra=lambda _, timing: f"{1 / timing.median:.0f} images/s",
    )


def _create_our_cases(setup: Setup, checkpoint: Path, call_count: int) -> dict[str, Any]:
    cases = {"checkpoint": partial(time_prediction, setup, checkpoint, setup.device, call_count)}
    directory = setup.create_run_directory()
    int8_arguments = ["--int8", "--data", str(setup.write_calibration_data())]
    for title, file_name, arguments in (
        ("ONNX Runtime", "model.onnx", ["onnx"]),
        ("OpenVINO", "model.xml", ["openvino"]),
        ("OpenVINO INT8", "int8.xml", ["openvino", *int8_arguments]),
    ):
        with report_failure():
            path = directory / file_name
            setup.run_fcos("export", checkpoint, "--out", path, "--format", *arguments)
            cases[title] = partial(time_prediction, setup, path, "cpu", call_count)
    return cases


def _cycle_paths(setup: Setup) -> Any:
    return itertools.cycle([record.path for record in Dataset(setup.data).get_split("val")])


def time_prediction(
    setup: Setup, model: Path, device: str, call_count: int, timer: RoundTimer
) -> None:
    """Give `timer` the mean of `call_count` predictions of `model` on `device` in each round."""
    from fcos_ext import Detector

    detector, paths = Detector(model, device=device), _cycle_paths(setup)
    timer.repeat(lambda: detector(next(paths)), call_count)


def _time_stock_prediction(
    setup: Setup, checkpoint: Path, is_optimized: bool, timer: RoundTimer
) -> None:
    cfg, paths = (
        setups.build_stock_config(setup, setups.PAPER_SCALE),
        _cycle_paths(setup),
    )
    from mmdet.apis import inference_detector, init_detector

    model = init_detector(cfg, device=setup.device)
    setups.load_into_stock(model, checkpoint)
    if is_optimized:
        setups.optimize_stock_model(model)
    timer.repeat(lambda: inference_detector(model, next(paths)))


def _time_torchvision_prediction(setup: Setup, timer: RoundTimer) -> None:
    import torch
    from PIL import Image
    from torchvision.transforms.functional import to_tensor

    model = (
        setups.build_torchvision_fcos(len(Dataset(setup.data).classes), setups.PAPER_SCALE)
        .to(setup.device)
        .eval()
    )
    paths = _cycle_paths(setup)
    with torch.inference_mode():
        timer.repeat(
            lambda: model([to_tensor(Image.open(next(paths)).convert("RGB")).to(setup.device)])
        )


def benchmark_startup(setup: Setup) -> None:
    """Time `fcos --help`, and the imports with and without ours."""
    upstream = "from fcos_ext.compat import mmcv_ops; mmcv_ops.install_patch(); "
    upstream += (
        "import mmdet.datasets, mmdet.engine, mmdet.evaluation, mmdet.models, mmdet.visualization"
    )
    commands = {
        "fcos --help": ["-m", "fcos_ext", "--help"],
        "importing torch and mmdet": ["-c", upstream],
        "importing those and ours": ["-c", f"{upstream}, fcos_ext.runs.train"],
    }
    cases = {name: partial(_time_command, arguments) for name, arguments in commands.items()}
    print_timings("Start-up", run_interleaved(cases, setup.rounds), baseline=None)


def _time_command(arguments: list[str], timer: RoundTimer) -> None:
    timer.repeat(
        lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    )
