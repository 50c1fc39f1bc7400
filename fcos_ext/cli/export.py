"""Write a checkpoint as an ONNX or OpenVINO model."""

import argparse
from pathlib import Path

from fcos_ext.cli.arguments import add_config
from fcos_ext.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to `parser`."""
    add = parser.add_argument
    add("checkpoint")
    add("--format", choices=["onnx", "openvino"], required=True)
    add("--out", type=Path, required=True, metavar="FILE", help="an .onnx or .xml file")
    add("--int8", action="store_true", help="quantize, calibrating on --data's training images")
    add("--data", action="append", metavar="PATH", help="the dataset; repeat it to join several")
    add("--device", choices=["cpu"], help="tracing and verification always run on the CPU")
    add_config(parser)


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    if args.int8 != (args.data is not None):
        raise UserError(
            "--int8 and --data PATH go together: INT8 is calibrated on training images."
        )
    import fcos_ext.plugin  # noqa: F401

    from fcos_ext.deploy.export import export_model
    from fcos_ext.terminal import print_message

    files = export_model(
        args.checkpoint, args.format, args.out, int8_data=args.data, config=args.config
    )
    print_message(f"Wrote {' and '.join(map(str, files))}")
