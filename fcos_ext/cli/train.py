"""Train a detector."""

import argparse
import shlex

from fcos_ext.cli.arguments import add_run_arguments, get_keywords, parse_positive_int, parse_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    add = parser.add_argument
    add("config", nargs="?", help="a path, or a shipped config's name (default: by device)")
    add_run_arguments(parser)
    add("--epochs", type=parse_positive_int, metavar="N", help="the schedule scales with it")
    add(
        "--batch-size",
        type=parse_positive_int,
        metavar="N",
        help="for each process; the learning rate follows",
    )
    add("--backbone", metavar="NAME", help="a timm model, such as resnet50.tv_in1k")
    add("--seed", type=parse_seed, metavar="N", help="default: 0")
    add("--weights", metavar="CKPT", help="start from a checkpoint; classes are kept by name")
    add("--resume", nargs="?", const="auto", metavar="CKPT", help="continue from last.pth, or CKPT")
    add("--amp", action="store_true", help="for mmdet's models; ours choose their precision")
    add("--auto-scale-lr", action="store_true", help="for mmdet's configs; ours always scale")
    add("--print-config", action="store_true", help="print the resolved config, without training")


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.runs.train import train_detector
    from fcos_ext.terminal import print_message

    if (result := train_detector(**get_keywords(args), command=args.argv)) is None:
        return
    directory, best = result.work_dir, str(result.best_checkpoint)
    files = sorted(path.name for path in directory.glob("[!.]*.*"))
    print_message(f"\nIn {directory}: {', '.join(files)}\nNext:")
    data = [part for path in args.data or () for part in ("--data", path)]
    scoring = [best, *data] if data else [str(directory / "config.py"), best]
    print_message(f"  fcos test {shlex.join(scoring)}")
    print_message(f"  fcos predict {shlex.quote(best)} IMAGES_OR_VIDEOS")
    exported = str(directory / "model.onnx")
    print_message(f"  fcos export {shlex.join([best, '--format', 'onnx', '--out', exported])}")
