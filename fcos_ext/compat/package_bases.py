"""`_base_ = 'mmdet::...'` needs `pkg_resources`, which setuptools has dropped, and mmengine knows
no `fcos_ext::`."""

import importlib.util
from pathlib import Path

from mmengine.config import Config
from mmengine.config import config as config_module

from fcos_ext.files import get_config_directory

PREFIX = "fcos_ext::"

_resolve_stock_base = Config._get_cfg_path


def install_patch() -> None:
    """Patch mmengine's lookup of `package::` bases."""
    config_module.is_installed = lambda package: importlib.util.find_spec(package) is not None
    config_module.get_installed_path = _get_package_directory
    Config._get_cfg_path = staticmethod(_resolve_base)


def _get_package_directory(package: str) -> str:
    spec = importlib.util.find_spec(package)
    assert spec is not None and spec.origin is not None
    return str(Path(spec.origin).parent)


def _resolve_base(base: str, child: str) -> tuple[str, str | None]:
    if base.startswith(PREFIX):  # no scope: our modules live in mmdet's registries
        return str(get_config_directory() / base.removeprefix(PREFIX)), None
    return _resolve_stock_base(base, child)
