"""Rank the likely label errors of a dataset, by a model's detections."""

import argparse
from pathlib import Path

from fcos_ext.cli.arguments import add_config, add_device


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    add = parser.add_argument
    add("checkpoint", help="a checkpoint, .onnx or .xml, trained on these classes")
    add("--data", metavar="PATH", required=True, help="a COCO, VOC or YOLO dataset")
    add("--split", choices=["train", "val", "test"], help="default: all")
    add("--work-dir", type=Path, metavar="DIR", help="default: a new directory in work_dirs")
    add_config(parser)
    add_device(parser)


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.studies.audit.command import CSV_NAME, PAGE_NAME, audit_dataset
    from fcos_ext.terminal import print_message

    directory = audit_dataset(
        args.checkpoint,
        args.data,
        split=args.split,
        work_dir=args.work_dir,
        config=args.config,
        device=args.device,
    )
    print_message(f"Open {directory / PAGE_NAME}. The full list is {directory / CSV_NAME}")
