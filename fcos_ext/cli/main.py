"""The `fcos` command."""

import argparse
import importlib
import logging
import os
import sys
import warnings
from collections.abc import Sequence

from fcos_ext import __version__
from fcos_ext.errors import UserError

COMMANDS = (
    "train",
    "test",
    "check",
    "predict",
    "export",
    "import",
    "ablate",
    "analyze",
    "audit",
    "demo",
)
_LIBRARY_MODULES = r"(mmcv|mmdet|mmengine|torch|timm)(\.|$)"
# From replaying a schedule on resume, drawing a box on the image's border, and mmdet's own heads.
_HARMLESS_WARNINGS = (
    r"Detected call of `scheduler.step|Warning: The \w+ is out of bounds|torch.meshgrid"
)
# uv installs no bytecode, so the first import compiles mmdet and reports its docstrings' escapes.
# Python 3.14 matches this against the file's path, and 3.15 against the module's name.
_MMDET_SOURCES = r"(.*[/\\])?mmdet[/\\.]"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv`, by default this process's, and return the exit code."""
    argv = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="fcos", description="The improved FCOS object detector.")
    parser.add_argument("--version", action="version", version=__version__)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    parsers, commands = {}, {}
    for name in COMMANDS:
        command = importlib.import_module(f"{__package__}.{name.replace('import', 'import_')}")
        parsers[name] = subparsers.add_parser(
            name, help=command.__doc__, description=command.__doc__
        )
        parsers[name].set_defaults(argv=argv[1:])
        commands[name] = command.run_command
        command.add_arguments(parsers[name])
    if not argv or argv[0] not in parsers:
        parser.parse_args(argv)
        parser.print_help()
        return 2
    args = parsers[argv[0]].parse_intermixed_args(argv[1:])

    # Deprecations concern the libraries' developers. Any other warning may concern the user.
    if not sys.warnoptions:
        for category in (DeprecationWarning, FutureWarning):
            warnings.filterwarnings("ignore", category=category, module=_LIBRARY_MODULES)
        warnings.filterwarnings("ignore", _HARMLESS_WARNINGS, module=_LIBRARY_MODULES)
        warnings.filterwarnings("ignore", category=SyntaxWarning, module=_MMDET_SOURCES)
    logging.raiseExceptions = False  # on a full disk, each log line would print a traceback
    try:
        return commands[argv[0]](args) or 0
    except KeyboardInterrupt:
        return 130
    except (UserError, OSError) as error:
        if os.environ.get("FCOS_DEBUG"):
            raise
        from fcos_ext.terminal import print_warning

        print_warning(f"Error: {error}")
        return 1
