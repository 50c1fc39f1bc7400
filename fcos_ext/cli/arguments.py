"""Arguments that several commands take."""

import argparse
import dataclasses
import os
from typing import Any


def parse_positive_int(text: str) -> int:
    """Parse `text` as an integer of at least 1."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not an integer above 0")
    return int(text)


def parse_seed(text: str) -> int:
    """Parse `text` as a random seed."""
    if not text.isdecimal() or int(text) >= 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not an integer from 0 to 2^31 - 1")
    return int(text)


def add_device(parser: argparse.ArgumentParser) -> None:
    """Add `--device` to `parser`."""
    parser.add_argument(
        "--device", help="cpu, cuda, cuda:N or mps (default: a GPU if there is one)"
    )


def add_config(parser: argparse.ArgumentParser) -> None:
    """Add `--config` to `parser`."""
    parser.add_argument("--config", help="needed only for a model with modules of your own")


def add_cfg_options(parser: argparse.ArgumentParser) -> None:
    """Add `--cfg-options` to `parser`."""
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action="extend",
        metavar="KEY=VALUE",
        help='override config keys, as in model.fast_path=False or key="[a,b]"',
    )


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that `train` and `test` share to `parser`."""
    parser.add_argument(
        "--data",
        metavar="PATH",
        action="append",
        help="a COCO, VOC or YOLO dataset; repeat it to join several",
    )
    parser.add_argument("--work-dir", metavar="DIR", help="default: a new directory in work_dirs")
    add_device(parser)
    add_cfg_options(parser)
    parser.add_argument("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    parser.add_argument(
        "--local_rank", "--local-rank", type=int, default=0, help="set by launchers"
    )


def get_keywords(args: argparse.Namespace) -> dict[str, Any]:
    """Return the command's own arguments in `args` by name, with `cfg_options` parsed."""
    from fcos_ext.config.overrides import parse_options

    os.environ.setdefault("LOCAL_RANK", str(getattr(args, "local_rank", 0)))
    keywords = {**vars(args), "cfg_options": parse_options(args.cfg_options)}
    return {name: value for name, value in keywords.items() if name not in ("argv", "local_rank")}


def build_request[Request](cls: type[Request], args: argparse.Namespace, **extra: Any) -> Request:
    """Build the dataclass `cls` from the arguments in `args` that are its fields, and `extra`."""
    keywords = get_keywords(args)
    names = {field.name for field in dataclasses.fields(cls)}  # type: ignore[arg-type]
    values = {name: value for name, value in keywords.items() if name in names}
    return cls(**{**values, "options": keywords["cfg_options"], **extra})
