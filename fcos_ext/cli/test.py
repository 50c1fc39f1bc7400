"""Score a checkpoint or an exported model."""

import argparse

from fcos_ext.cli.arguments import add_run_arguments, get_keywords


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    add = parser.add_argument
    add("config", nargs="?", help="needed only for your own modules, or in place of --data")
    add("model_path", metavar="model", help="a checkpoint, .onnx or .xml: a path or a URL")
    add_run_arguments(parser)
    add(
        "--split",
        choices=["train", "val", "test", "all"],
        help="default: test where there is one, else val; all is for data without splits",
    )
    add("--out", metavar="FILE", help="dump the predictions to a .pkl, for mmdet's tools")
    add("--show", action="store_true", help="show each image in a window")
    add("--show-dir", metavar="DIR", help="save each image with its ground truth and predictions")
    add("--wait-time", type=float, default=2, metavar="S", help="seconds between shown images")
    add("--tta", action="store_true", help="test-time augmentation, by default a flip")


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.runs.test import evaluate_detector

    evaluate_detector(**get_keywords(args))
