"""Reading labels, checking images and scoring."""

import os
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.generated import generate_labeled_dataset
from benchmarks.harness import RoundTimer, print_timings, run_interleaved
from benchmarks.setups import Setup
from fcos_ext.files import write_json
from fcos_ext.formats.dataset import Dataset
from fcos_ext.terminal import print_message

_CLASSES = [f"class {label}" for label in range(80)]


def benchmark_reading(setup: Setup) -> None:
    """Time reading labels against stock, and checking images with and without the cache."""
    directory = generate_labeled_dataset(setup.directory / "coco-118000", "coco", 118_000)
    cases = {name: partial(_time_coco_reading, name, directory) for name in ("stock", "fcos_ext")}
    print_timings(
        "Reading 118,000 images' labels, to a dataset",
        run_interleaved(cases, setup.rounds, warmup_rounds=0),
    )

    small = generate_labeled_dataset(setup.directory / "coco-2000", "coco", 2000)
    checks = {
        name: partial(_time_reading, setup, small, name == "cold") for name in ("cold", "cached")
    }
    print_timings(
        "Reading and checking 2,000 640 x 480 JPEGs",
        run_interleaved(checks, setup.rounds),
        baseline=None,
    )

    for dataset_format in ("coco", "voc", "yolo"):
        directories = {
            n: generate_labeled_dataset(
                setup.directory / f"{dataset_format}-{n}", dataset_format, n
            )
            for n in (2000, 20_000)
        }
        sizes = {
            f"{n:,} images": partial(_time_reading, setup, path, False)
            for n, path in directories.items()
        }
        print_timings(
            f"Reading {dataset_format}, image checks cached",
            run_interleaved(sizes, setup.rounds),
            baseline=None,
        )


def _time_coco_reading(name: str, directory: Path, timer: RoundTimer) -> None:
    import fcos_ext.plugin  # noqa: F401

    from mmdet.datasets import CocoDataset

    from fcos_ext.data import DetectionDataset

    if name == "stock":
        file = str(directory / "annotations.json")
        timer.repeat(
            partial(
                CocoDataset,
                ann_file=file,
                data_prefix=dict(img="images"),
                metainfo=dict(classes=_CLASSES),
            )
        )
    timer.repeat(
        partial(DetectionDataset, data_root=str(directory), split="all", check_images=False)
    )


def _time_reading(setup: Setup, directory: Path, is_cold: bool, timer: RoundTimer) -> None:
    cache = os.environ["XDG_CACHE_HOME"] = str(setup.directory / f"cache-{is_cold}")

    def run_once() -> None:
        if is_cold:
            shutil.rmtree(cache, ignore_errors=True)
        Dataset(directory).get_split("all")

    timer.repeat(run_once)


def benchmark_analysis(setup: Setup) -> None:
    """Time `fcos analyze` on a dataset of COCO's size."""
    source, directory = (
        generate_labeled_dataset(setup.directory / "coco-118000", "coco", 118_000),
        setup.scratch_directory / "data",
    )
    directory.mkdir()
    (directory / "images").symlink_to(source / "images")
    (directory / "train.json").symlink_to(source / "annotations.json")
    image = dict(id=1, file_name=f"{0:012}.jpg", width=640, height=480)
    val = dict(images=[image], annotations=[], categories=[dict(id=1, name=_CLASSES[0])])
    write_json(directory / "val.json", val)  # or a fifth of the images would be set aside for it
    (timing,) = run_interleaved(
        {"": partial(_time_analysis, setup, directory)}, rounds=2, warmup_rounds=0
    ).values()
    print_message("\n`fcos analyze` on 118,000 images' labels, from start to page")
    print_message(
        "  {:.0f} s the first time, which checks each image; then {:.0f} s".format(*timing.seconds)
    )


def _time_analysis(setup: Setup, directory: Path, timer: RoundTimer) -> None:
    os.environ["XDG_CACHE_HOME"] = str(setup.scratch_directory / "cache")
    page = setup.scratch_directory / "analysis.html"
    timer.repeat(partial(setup.run_fcos, "analyze", "--data", directory, "--out", page))


def benchmark_scoring(setup: Setup) -> None:
    """Time COCO scoring against stock's metric."""
    directory = generate_labeled_dataset(setup.directory / "coco-5000", "coco", 5000)
    cases = {name: partial(_time_scoring, name, directory) for name in ("stock", "fcos_ext")}
    print_timings(
        "Scoring 5,000 images x 100 detections",
        run_interleaved(cases, setup.rounds, warmup_rounds=0),
    )


def _time_scoring(name: str, directory: Path, timer: RoundTimer) -> None:
    import fcos_ext.plugin  # noqa: F401

    import torch
    from mmdet.evaluation import CocoMetric

    from fcos_ext.evaluation import DetectionMetric

    data, rng = Dataset(directory, check_images=False), np.random.default_rng(0)
    samples: list[dict[str, Any]] = []
    for record in data.get_split("all"):  # a third lie near an object, the rest anywhere
        corners = rng.uniform(0, 400, (100, 2))
        boxes = np.concatenate([corners, corners + rng.uniform(10, 200, (100, 2))], axis=1)
        labels = rng.integers(0, 80, 100)
        if len(record.boxes):
            near = rng.integers(0, len(record.boxes), 33)
            boxes[:33], labels[:33] = (
                record.boxes[near] + rng.uniform(-5, 5, (33, 4)),
                record.labels[near],
            )
        detections = dict(
            bboxes=torch.tensor(boxes).float(), labels=torch.tensor(labels), scores=torch.rand(100)
        )
        samples.append(
            dict(
                img_id=record.id,
                ori_shape=(480, 640),
                truth=record._asdict(),
                pred_instances=detections,
            )
        )

    def run_once() -> None:
        metric = (
            CocoMetric(str(directory / "annotations.json"))
            if name == "stock"
            else DetectionMetric()
        )
        metric.dataset_meta = dict(
            classes=_CLASSES, category_ids=data.category_ids, detection_cap=100
        )
        for sample in samples:
            metric.process({}, [sample])
        metric.evaluate(len(samples))

    timer.repeat(run_once)
