"""Draw a small dataset, train on it and score it, with no download."""

import argparse
from pathlib import Path

from fcos_ext.cli.arguments import add_device, parse_positive_int
from fcos_ext.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    parser.add_argument("--work-dir", type=Path, metavar="DIR", help="default: a new directory")
    parser.add_argument("--epochs", type=parse_positive_int, metavar="N")
    add_device(parser)


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.evaluation.comparison import draw_comparison_grid
    from fcos_ext.evaluation.metric import get_latest_evaluation
    from fcos_ext.files import create_numbered_directory
    from fcos_ext.formats.shapes import draw_dataset
    from fcos_ext.runs.test import TestRequest, run_test
    from fcos_ext.runs.train import train_detector
    from fcos_ext.terminal import print_message

    directory = args.work_dir or create_numbered_directory("demo")
    data = directory / "shapes"
    if data.exists():
        raise UserError(f"{data} exists. Give the demo a new --work-dir.")
    draw_dataset(data, {"train": 400, "val": 40, "test": 60})
    shared = dict(data=str(data), work_dir=str(directory), device=args.device)
    train_detector(config="demo/fcos_shapes.py", epochs=args.epochs, **shared)
    print_message("\nOn images that it has never seen:")
    _, runner = run_test(TestRequest(str(directory / "best.pth"), **shared))
    evaluation = get_latest_evaluation(runner.test_evaluator)
    assert evaluation is not None
    image_path = directory / "detections.jpg"
    draw_comparison_grid(
        evaluation.image_results[:6], evaluation.classes, evaluation.score_thr
    ).save(image_path, quality=90)
    print_message(f"The ground truth beside the detections: {image_path}")
