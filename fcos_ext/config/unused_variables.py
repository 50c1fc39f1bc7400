"""Refusing a config file's variable that is meant as a setting, but that nothing reads."""

import ast
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from mmengine.config import Config

from fcos_ext.config.datasets import PHASES, iterate_pipelines
from fcos_ext.config.overrides import TRAIN_KEYS, has_custom_code
from fcos_ext.errors import UserError

_MIN_SIMILARITY = 0.85  # difflib's ratio; `img_size` has 0.89 to `image_size`


def validate_variables(cfg: Config, path: Path, valid_keys: Collection[str]) -> None:
    """Refuse a misspelled key, or a pipeline that no dataset has, in the file `path` of `cfg`.

    `valid_keys` are the top-level keys that the command reads. Other unused variables are common in
    mmdet's configs, and are accepted.
    """
    if path.suffix != ".py" or has_custom_code(cfg):
        return
    names = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Name)]
    assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    if "_base_" not in assigned:  # a dump keeps all of its bases' variables
        return
    unused = (assigned & {*cfg}) - {node.id for node in names if isinstance(node.ctx, ast.Load)}
    for phase in (phase for phase in PHASES if f"{phase}_dataloader" in valid_keys):
        name, pipelines = f"{phase}_pipeline", [*iterate_pipelines(cfg, phase)]
        if name in unused and pipelines and cfg[name] not in pipelines:
            loaders = f"{'val_dataloader = ' if phase == 'test' else ''}{phase}_dataloader"
            raise UserError(
                f"{path}: {name} has no effect, since the dataset keeps the pipeline of its base. "
                f"Add {loaders} = dict(dataset=dict(pipeline={name}))."
            )
    for name in sorted(unused - TRAIN_KEYS):
        keys = get_close_matches(name, TRAIN_KEYS, 1, _MIN_SIMILARITY)
        if keys and keys[0] in valid_keys:
            raise UserError(f"{path}: nothing reads {name}. Rename it to {keys[0]}, or remove it.")
