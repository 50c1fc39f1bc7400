"""Compare variants of a config over several seeds, with error bars."""

import argparse
from pathlib import Path

from fcos_ext.cli.arguments import (
    add_cfg_options,
    add_device,
    build_request,
    parse_positive_int,
    parse_seed,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments on `parser`."""
    add = parser.add_argument
    add("config", nargs="?", default="fcos_study", help="the base (default: fcos_study)")
    add("--data", metavar="PATH", help="a COCO, VOC or YOLO dataset")
    add(
        "--variants",
        nargs="+",
        default=[],
        metavar="NAME",
        help="shipped ablations, configs, or all",
    )
    add("--sweep", action="append", default=[], metavar="KEY=A,B", help="a variant for each value")
    add(
        "--seeds", nargs="+", type=parse_seed, default=[0, 1, 2], metavar="N", help="default: 0 1 2"
    )
    add("--epochs", type=parse_positive_int, metavar="N")
    add("--split", choices=["val", "test"], default="val")
    add(
        "--work-dir",
        type=Path,
        metavar="DIR",
        help="default: work_dirs/ablate; run again to resume",
    )
    add_device(parser)
    add_cfg_options(parser)


def run_command(args: argparse.Namespace) -> int:
    """Run the command with the parsed `args`."""
    from fcos_ext.files import get_output_root
    from fcos_ext.runs.train_config import TrainRequest
    from fcos_ext.studies.ablate import run_study
    from fcos_ext.studies.ablation_report import validate_report_directory, write_report
    from fcos_ext.studies.variants import list_shipped_ablations
    from fcos_ext.terminal import print_message

    work_dir = args.work_dir or get_output_root(args.data and Path(args.data)) / "ablate"
    validate_report_directory(work_dir)
    names = [
        variant
        for name in args.variants
        for variant in (list_shipped_ablations() if name == "all" else [name])
    ]
    try:
        results = run_study(
            build_request(TrainRequest, args, work_dir=None),
            names=names,
            sweeps=args.sweep,
            seeds=list(dict.fromkeys(args.seeds)),
            split=args.split,
            work_dir=work_dir,
        )
    except KeyboardInterrupt, SystemExit:
        print_message("Interrupted. The same command resumes the study.")
        raise
    write_report(results, work_dir)
    return int(any(result.failures for result in results.values()))
