"""fcos_small against Ultralytics' newest nano model, which is optional and runs offline."""

import contextlib
import importlib.util
import itertools
import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import yaml

from benchmarks import calibration, setups
from benchmarks.harness import StopRun, train_with_callbacks
from benchmarks.setups import Setup
from benchmarks.throughput import SYNC_STEPS, StepTimer, Throughput, compare_throughput
from fcos_ext.formats.dataset import Dataset
from fcos_ext.terminal import print_message

_IMAGE_SIZE = 640
# By device: warm-up steps, timed steps and batch size.
_TRAINING = {"cpu": (3, 12, 4), "cuda": (20, 80, 16)}
_PREDICTION = {"cpu": (32, 64, 1), "cuda": (4, 16, 16)}
_PREDICTION_IMAGE_COUNT = 32  # the warm-up covers them all
_PREFETCHED_BATCHES = 32

Schedule = tuple[int, int, int]


def benchmark_ultralytics(setup: Setup) -> None:
    """Compare training and prediction throughput at the same image size and batch size."""
    spec = importlib.util.find_spec("ultralytics")
    if spec is None or spec.origin is None:
        print_message("\nUltralytics: skipped, because it is not installed")
        return
    files = Path(spec.origin).parent.glob("cfg/models/[0-9]*")
    name = f"yolo{max(int(path.name) for path in files if path.name.isdigit())}n"
    size = [_IMAGE_SIZE, _IMAGE_SIZE]
    options = dict(image_size=_IMAGE_SIZE, crop_size=size, calm_crop_size=size, tile_size=None)

    warmup_steps, timed_steps, batch_size = schedule = _TRAINING[setup.device]
    step_count = warmup_steps + timed_steps + SYNC_STEPS + _PREFETCHED_BATCHES
    order = np.random.default_rng(0).permutation(len(Dataset(setup.data).get_split("train")))
    indices = np.resize(order, step_count * batch_size).tolist()
    compare_throughput(
        f"Training at {_IMAGE_SIZE} x {_IMAGE_SIZE}, batch {batch_size}, each with its default "
        f"loader, cache and augmentation: {warmup_steps} warm-up and {timed_steps} timed steps",
        {
            name: partial(_train_ultralytics, setup, name, indices, schedule),
            "fcos_small": partial(_train_ours, setup, options, indices, schedule),
        },
    )

    schedule = _PREDICTION[setup.device]
    checkpoint = calibration.create_calibrated_checkpoint(setup, setups.SMALL, options)
    compare_throughput(
        f"Prediction at {_IMAGE_SIZE}, from file to boxes, {schedule[2]} per call. "
        f"{name} has random weights; fcos_small has {calibration.WEIGHTS_NOTE}",
        {
            name: partial(_predict_ultralytics, setup, name, schedule),
            "fcos_small": partial(_predict_ours, setup, checkpoint, schedule),
        },
    )


def _build_model(setup: Setup, name: str) -> tuple[Any, Callable[..., None]]:
    """Return the model `name`, and a callback that restores torch's thread count.

    Ultralytics lowers that count on a CPU, which would give it fewer cores than fcos_small.
    """
    import torch

    thread_count = torch.get_num_threads()
    os.chdir(directory := setup.create_run_directory())
    # Its settings file goes to YOLO_CONFIG_DIR, so the user's is never read or written.
    os.environ.update(YOLO_CONFIG_DIR=str(directory), YOLO_OFFLINE="true")
    os.environ.update(YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
    from ultralytics import YOLO, settings

    # `sync` is the analytics; the other flags are logging integrations.
    settings.update({key: False for key, value in settings.items() if value is True})
    return YOLO(f"{name}.yaml"), lambda *_: torch.set_num_threads(thread_count)


def _write_yolo_dataset(setup: Setup, indices: list[int]) -> Path:
    """Copy the train images at `indices`, since Ultralytics writes into a dataset that it reads."""
    data, directory = Dataset(setup.data), setup.create_run_directory()
    split = data.get_split("train")
    for name, subset in (("train", indices), ("val", indices[:1])):
        for part in ("images", "labels"):
            (directory / part / name).mkdir(parents=True)
        for number, record in enumerate(split[index] for index in subset):
            image_name = f"{number}{Path(record.path).suffix}"
            shutil.copyfile(record.path, directory / "images" / name / image_name)
            corners = record.boxes.reshape(-1, 2, 2) / (record.width, record.height)
            rows = np.column_stack([record.labels, corners.mean(1), corners[:, 1] - corners[:, 0]])
            np.savetxt(directory / "labels" / name / f"{number}.txt", rows, "%g")
    document = dict(train="images/train", val="images/val", names=list(data.classes))
    (directory / "data.yaml").write_text(yaml.safe_dump(dict(document, path=str(directory))))
    return directory / "data.yaml"


def _train_ultralytics(
    setup: Setup, name: str, indices: list[int], schedule: Schedule
) -> Throughput:
    data_file = _write_yolo_dataset(setup, indices)
    model, restore_threads = _build_model(setup, name)
    timer = StepTimer(*schedule)
    model.add_callback("on_train_start", restore_threads)
    model.add_callback("on_train_batch_end", timer.end_step)
    # The AMP check downloads weights, and plots download a font.
    with (
        patch("ultralytics.engine.trainer.check_amp", lambda _: setup.device != "cpu"),
        contextlib.suppress(StopRun),
    ):
        model.train(
            data=str(data_file),
            imgsz=_IMAGE_SIZE,
            batch=schedule[2],
            device=setup.device,
            project=str(data_file.parent / "runs"),
            pretrained=False,
            plots=False,
        )
    return timer.result


def _train_ours(
    setup: Setup, options: dict[str, Any], indices: list[int], schedule: Schedule
) -> Throughput:
    from fcos_ext.runs.launch import build_runner

    timer = StepTimer(*schedule)
    options = {**options, "train_dataloader.batch_size": schedule[2]}
    cfg = setups.build_our_config(setup, setups.SMALL, options)
    cfg.train_dataloader.dataset.indices = indices
    train_with_callbacks(build_runner(cfg), after_train_iter=timer.end_step)
    return timer.result


def _predict_ultralytics(setup: Setup, name: str, schedule: Schedule) -> Throughput:
    model, restore_threads = _build_model(setup, name)
    model.add_callback("on_predict_start", restore_threads)
    predict = partial(model.predict, imgsz=_IMAGE_SIZE, device=setup.device, verbose=False)
    # A list is decoded by Pillow, and a single path by OpenCV.
    return _time_prediction(
        setup, lambda paths: predict(paths if paths[1:] else paths[0]), schedule
    )


def _predict_ours(setup: Setup, checkpoint: Path, schedule: Schedule) -> Throughput:
    from fcos_ext import Detector

    return _time_prediction(setup, Detector(checkpoint, device=setup.device), schedule)


def _time_prediction(
    setup: Setup, predict: Callable[[list[str]], object], schedule: Schedule
) -> Throughput:
    records = itertools.islice(Dataset(setup.data).get_split("val"), _PREDICTION_IMAGE_COUNT)
    paths, timer = itertools.cycle([record.path for record in records]), StepTimer(*schedule)
    with contextlib.suppress(StopRun):
        while True:
            predict(list(itertools.islice(paths, schedule[2])))
            timer.end_step()
    return timer.result
