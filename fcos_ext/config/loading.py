"""Finding and reading a config that the user names."""

import sys
import traceback
from pathlib import Path

import mmdet
from mmengine.config import Config

from fcos_ext.compat.config_text import PlainConfig
from fcos_ext.compat.package_bases import PREFIX
from fcos_ext.errors import UserError, format_list
from fcos_ext.files import get_config_directory

SMALL_CONFIG, LARGE_CONFIG = "fcos_small", "fcos_large"
BASELINE_CONFIG = "fcos/fcos_r50_fpn_1x_coco.py"


def find_config(name: str) -> Path:
    """Return the file for `name`: a path, `mmdet::PATH`, or a shipped config's name or path."""
    if Path(name).is_file():
        return Path(name)
    if name.startswith("mmdet::"):
        path = Path(mmdet.__file__).parent / ".mim" / "configs" / name.removeprefix("mmdet::")
        if not path.is_file():
            raise UserError(f"mmdet has no config {name}.")
        return path
    stem = name.removeprefix(PREFIX).removeprefix("configs/").removesuffix(".py")
    shipped = sorted(get_config_directory().glob("[!_]*/*.py"))
    for path in shipped:
        if stem in (path.stem, f"{path.parent.name}/{path.stem}"):
            return path
    names = format_list([path.stem for path in shipped], 100)
    raise UserError(f"There is no config file {name}. The shipped configs are: {names}.")


def load_config(name: str | Path) -> Config:
    """Read the config that `find_config` finds for `name`, with its bases."""
    path = find_config(str(name))
    if path.suffix not in (".py", ".json", ".yaml", ".yml"):
        raise UserError(
            f"{path} is not a config file. For a checkpoint, use --weights or --resume."
        )
    for directory in (Path.cwd(), path.resolve().parent):  # where `custom_imports` may point
        if str(directory) not in sys.path and not directory.is_relative_to(get_config_directory()):
            sys.path.append(str(directory))
    try:
        cfg = PlainConfig(Config.fromfile(path).to_dict())
    except Exception as error:  # a config is Python, and may raise anything
        cause = error.__cause__ or error
        frames = traceback.extract_tb(cause.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path.resolve())]
        location = f"{path} line {lines[-1]}" if lines else path
        raise UserError(f"{location}: {type(cause).__name__}: {cause}") from None
    return cfg
