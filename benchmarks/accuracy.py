"""Whole training runs, with `--data` alone, and their scores."""

import json
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.generated import draw_large_images
from benchmarks.harness import run_interleaved
from benchmarks.prediction import time_prediction
from benchmarks.setups import Setup
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.shapes import draw_dataset
from fcos_ext.terminal import print_message

_PREDICTIONS_PER_ROUND = 20
DRAWN_DATASETS: dict[str, dict[str, Any]] = {
    "tiny-objects": dict(
        counts=dict(train=200, val=20, test=20), size=(1024, 1024), objects=(20, 60), sides=(4, 12)
    ),
    "crowds": dict(
        counts=dict(train=100, val=10, test=10),
        size=(1024, 1024),
        objects=(500, 500),
        sides=(16, 44),
    ),
    "few-images": dict(
        counts=dict(train=20, val=20, test=50), size=(640, 480), objects=(1, 8), sides=(30, 150)
    ),
}


def benchmark_drawn_dataset(setup: Setup, name: str) -> None:
    """Train and test the default recipe on the dataset `name` of `DRAWN_DATASETS`."""
    draw_dataset(setup.scratch_directory / name, **DRAWN_DATASETS[name])
    benchmark_default_recipe(setup, setup.scratch_directory / name)


def benchmark_large_images(setup: Setup) -> None:
    """Train on drawn 12-megapixel images, and test the checkpoint and its ONNX export."""
    draw_large_images(data := setup.scratch_directory / "large-images")
    checkpoint = benchmark_default_recipe(setup, data)
    exported = checkpoint.with_name("model.onnx")
    setup.run_fcos("export", checkpoint, "--format", "onnx", "--out", exported)
    print_message(f"  ONNX export: test {_format_metrics(_evaluate_model(setup, exported, data))}")


def benchmark_default_recipe(setup: Setup, data: Path) -> Path:
    """Train the default recipe on `data`, print its test metrics, and return its checkpoint."""
    directory, seconds = _train_model(setup, None, data)
    metrics = _evaluate_model(setup, directory / "best.pth", data)
    print_run(f"The default recipe on {data.name}", seconds, metrics["AP"], metrics["AP50"])
    return directory / "best.pth"


def benchmark_accuracy(setup: Setup) -> None:
    """Train `setup.config`, and score its last checkpoint, which val AP did not select."""
    data = Path(setup.data)
    directory, seconds = _train_model(setup, setup.config, data)
    print_message(f"\n{setup.config or 'The default recipe'} on {data.name}, last checkpoint")
    print_message(f"  {seconds / 60:.1f} min")
    checkpoint = directory / "last.pth"
    for split in dict.fromkeys(["val", Dataset(data).split_to_test]):
        metrics = _evaluate_model(setup, checkpoint, data, "--split", split)
        print_message(f"  {split} {_format_metrics(metrics)}")
    case = partial(time_prediction, setup, checkpoint, setup.device, _PREDICTIONS_PER_ROUND)
    (timing,) = run_interleaved({"prediction": case}, setup.rounds).values()
    print_message(f"  prediction, from file to boxes: {1 / timing.median:.1f} images/s")


def print_run(title: str, seconds: float, ap: float, ap50: float) -> None:
    """Print a run's `title`, its duration `seconds`, and its test `ap` and `ap50`."""
    print_message(f"\n{title}\n  {seconds / 60:.1f} min; test AP {ap:.3f}, AP50 {ap50:.3f}")


def _train_model(setup: Setup, config: str | None, data: Path) -> tuple[Path, float]:
    """Return the run's directory, which outlives the benchmark, and its seconds."""
    directory = Path(tempfile.mkdtemp(prefix=f"{data.name}-", dir=setup.directory))
    arguments = ["--data", data, "--device", setup.device, "--work-dir", directory]
    if setup.backbone_weights:
        arguments += ["--cfg-options", f"model.backbone.pretrained={setup.backbone_weights}"]
    print_message(f"\nTraining in {directory}")
    return directory, setup.run_fcos("train", *filter(None, [config]), *arguments)


def _evaluate_model(setup: Setup, model: Path, data: Path, *arguments: str) -> dict[str, Any]:
    directory = setup.create_run_directory()
    device = setup.device if model.suffix == ".pth" else "cpu"
    setup.run_fcos(
        "test", model, "--data", data, "--device", device, "--work-dir", directory, *arguments
    )
    return json.loads((directory / "metrics.json").read_text())


def _format_metrics(metrics: dict[str, Any]) -> str:
    return f"AP {metrics['AP']:.3f}, AP50 {metrics['AP50']:.3f}"
