"""Turn a torchvision, mmdet or AdelaiDet FCOS checkpoint into ours."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    add = parser.add_argument
    add("file", help="a path or a URL")
    add("--from", dest="source", choices=["torchvision", "mmdet", "adelaidet"], required=True)
    add("--out", type=Path, required=True, metavar="CHECKPOINT")
    add("--config", help="mmdet's config for these weights, or one of ours that matches them")
    add("--classes", nargs="+", metavar="NAME", help="one for each class row, in order")


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.weights.convert import import_checkpoint

    import_checkpoint(args.file, args.source, args.out, config=args.config, classes=args.classes)
