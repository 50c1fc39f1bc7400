"""Write the paper's analyses of a dataset, and of a model on it, as one page."""

import argparse
from pathlib import Path

from fcos_ext.cli.arguments import add_device


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    add = parser.add_argument
    add("checkpoint", nargs="?", help="without one, only the labels are analyzed")
    add("--data", metavar="PATH", required=True, help="a COCO, VOC or YOLO dataset")
    add(
        "--config",
        help="gives the assigner and image size (default: the checkpoint's, or the paper's)",
    )
    add("--split", choices=["train", "val", "test"], default="val", help="for the checkpoint")
    add("--out", type=Path, metavar="FILE", help="default: analysis.html in a new directory")
    add_device(parser)


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.files import create_numbered_directory
    from fcos_ext.studies.analyze import write_analysis
    from fcos_ext.terminal import print_message

    out = args.out or create_numbered_directory("analyze", Path(args.data)) / "analysis.html"
    write_analysis(
        args.data,
        out,
        checkpoint=args.checkpoint,
        config=args.config,
        split=args.split,
        device=args.device,
    )
    print_message(f"Open {out}")
