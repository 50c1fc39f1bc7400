"""Times fcos_ext beside stock mmdet, torchvision and Ultralytics, on the same work, in one run."""

import argparse
import os
import platform
import shutil
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from benchmarks import (
    accuracy,
    datasets,
    epochs,
    gpu,
    head,
    loader,
    prediction,
    shapes,
    stock_run,
    training,
    ultralytics_nano,
)
from benchmarks.harness import failures, report_failure
from benchmarks.setups import Setup
from fcos_ext.cli.arguments import parse_positive_int
from fcos_ext.formats.shapes import draw_dataset
from fcos_ext.terminal import print_message

PARTS: dict[str, Callable[[Setup], None]] = {
    "step": partial(training.benchmark_step, size="480x640"),
    "large-step": partial(training.benchmark_step, size="800x1067"),
    "epoch": epochs.benchmark_recipe_epoch,
    "r50-epoch": epochs.benchmark_r50_epoch,
    "loader": loader.benchmark_loader,
    "multi-scale": shapes.benchmark_multi_scale,
    "memory": shapes.benchmark_memory,
    "loss": head.benchmark_loss,
    "decode": head.benchmark_decoding,
    "read": datasets.benchmark_reading,
    "score": datasets.benchmark_scoring,
    "analyze": datasets.benchmark_analysis,
    "test": prediction.benchmark_testing,
    "predict": prediction.benchmark_prediction,
    "start": prediction.benchmark_startup,
    "ultralytics": ultralytics_nano.benchmark_ultralytics,
}
WHOLE_RUNS: dict[str, Callable[[Setup], None]] = {
    "gpu": gpu.benchmark_gpu,
    "accuracy": accuracy.benchmark_accuracy,
    "stock-run": stock_run.benchmark_finetuning,
    **{
        name: partial(accuracy.benchmark_drawn_dataset, name=name)
        for name in accuracy.DRAWN_DATASETS
    },
    "large-images": accuracy.benchmark_large_images,
}


def main() -> None:
    """Run the parts that the command line names. The exit status is 1 if any failed."""
    options = vars(_parse_arguments())
    parts, directory = options.pop("parts"), options.pop("work_dir").resolve()
    directory.mkdir(parents=True, exist_ok=True)
    options["device"] = options["device"] or ("cuda" if "gpu" in parts else "cpu")
    if options["device"] == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""  # stock takes a GPU if it sees one
    if options["data"] is None:
        options["data"] = str(data := directory / "shapes")
        if not data.exists():
            draw_dataset(data, {"train": 200, "val": 40}, size=(640, 480), sides=(30, 200))
    setup = Setup(directory=directory, **options)
    print_message(
        f"{_describe_cpu()}, {os.cpu_count()} cores; {setup.device}; torch {version('torch')}; "
        f"data: {setup.data}"
    )
    for part in parts or PARTS:
        shutil.rmtree(setup.scratch_directory)  # an interrupted run may have left files
        with report_failure():
            (PARTS | WHOLE_RUNS)[part](setup)
    shutil.rmtree(setup.scratch_directory)
    sys.exit(bool(failures))


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add_path = partial(add, type=_parse_existing_path, metavar="PATH")
    add(
        "parts",
        nargs="*",
        help=f"any of: {', '.join(PARTS)} (default: all); only by name: {', '.join(WHOLE_RUNS)}",
    )
    add_path("--data", help="a dataset of real images (default: drawn shapes)")
    add("--work-dir", type=Path, default=Path("work_dirs/benchmark"), help="for one --data")
    add("--device", choices=["cpu", "cuda"], help="default: cuda with the gpu part, else cpu")
    add("--rounds", type=parse_positive_int, default=5, help="timed rounds of each case")
    add_path("--small-checkpoint", help="predict: the default recipe, trained on --data")
    add_path("--released", help="gpu, loader: a checkout of 695f3aa to compare with")
    add_path("--backbone-weights", help="a local file of the recipe's timm weights")
    add_path("--finetune-data", help="gpu: the dataset of the finetune row (default: --data)")
    add("--rows", nargs="+", choices=gpu.ROWS, help="gpu: the rows to run (default: all)")
    add("--compile", action="store_true", help="gpu: also train with model.compile=True")
    add("--config", help="accuracy: the config to train (default: as fcos train chooses)")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {*PARTS, *WHOLE_RUNS}:
        parser.error(f"no such part: {', '.join(unknown)}")
    if arguments.released and not Path(arguments.released, "fcos_ext").is_dir():
        parser.error(f"--released {arguments.released} has no fcos_ext directory")
    return arguments


def _parse_existing_path(text: str) -> str:
    if not os.path.exists(text):
        raise argparse.ArgumentTypeError(f"{text} does not exist")
    return os.path.abspath(text)


def _describe_cpu() -> str:
    path = Path("/proc/cpuinfo")
    if not path.exists():
        return platform.processor()
    pairs = (line.partition(":") for line in path.read_text().splitlines())
    fields = {key.strip(): value.strip() for key, _, value in pairs}
    flags = [
        flag for flag in ("amx_bf16", "avx512_bf16") if flag in fields.get("flags", "").split()
    ]
    family = f"family {fields.get('cpu family')}, {' '.join(flags) or 'no bf16'}"
    return f"{fields.get('model name')} ({family})"
