"""`--cfg-options`: parsing them, refusing those that nothing reads, and merging them."""

import argparse
import copy
import inspect
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from typing import Any

import numpy as np
from mmengine.config import Config, DictAction
from mmengine.utils import import_modules_from_strings

from fcos_ext.config.datasets import PHASES, get_dataset_configs, validate_dataset_configs
from fcos_ext.config.loading import load_config
from fcos_ext.config.settings import KEYS, LEVEL_KEYS, get_config_value
from fcos_ext.errors import UserError, format_list, format_suggestion
from fcos_ext.files import get_config_directory
from fcos_ext.images.pixels import PixelMapping
from fcos_ext.models import ImprovedFCOSHead

# The top-level keys that the runner or a command reads.
_TEST_KEYS = """model test_dataloader test_cfg test_evaluator default_hooks custom_hooks visualizer
    custom_imports log_level log_processor env_cfg randomness default_scope runner_type work_dir
    experiment_name device compile model_wrapper_cfg tta_model tta_pipeline image_size tile_size
    pixel_mapping finest_stride backbone_stride"""
_TRAIN_KEYS = """train_dataloader train_cfg val_dataloader val_cfg val_evaluator optim_wrapper plots
    param_scheduler auto_scale_lr load_from resume sync_bn find_unused_parameters recipe
    activation_checkpointing efficient_conv_bn_eval"""
TEST_KEYS = frozenset(_TEST_KEYS.split())
TRAIN_KEYS = TEST_KEYS.union(_TRAIN_KEYS.split(), (key.path for key in KEYS.values()))
# The optional keys of plain dicts. In a dict with a `type`, the class refuses an unknown key.
_OPTIONAL_KEYS = {
    "auto_scale_lr": "enable base_batch_size power",
    "env_cfg": "cudnn_benchmark mp_cfg dist_cfg resource_limit",
    "pixel_mapping": " ".join(field.name for field in fields(PixelMapping)),
    "randomness": "seed deterministic diff_rank_seed",
    "model.test_cfg": "score_thr nms_pre nms max_per_img min_bbox_size grid box_voting",
    "model.test_cfg.nms": "iou_threshold class_agnostic",
    "optim_wrapper.clip_grad": "type max_norm norm_type clip_value",
    "optim_wrapper.paramwise_cfg": """custom_keys bias_lr_mult bias_decay_mult norm_decay_mult
        dwconv_decay_mult flat_decay_mult dcn_offset_lr_mult bypass_duplicate last_stage_lr_mult
        layer_decay""",
    **{
        f"{phase}_dataloader": """dataset sampler batch_sampler batch_size num_workers collate_fn
            persistent_workers pin_memory prefetch_factor drop_last timeout worker_init_fn"""
        for phase in PHASES
    },
}
# Variables of a config file, and the key that holds the copy which is read.
_PIPELINE_VARIABLES = {f"{p}_pipeline": f"{p}_dataloader.dataset.pipeline" for p in PHASES}
# Stored with the model at the top level, and passed to each of its datasets.
_SHARED_KEYS = ("pixel_mapping", "tile_size")
_ALIASES = {"imgsz": "image_size", "epochs": "train_cfg.max_epochs"}


def parse_options(pairs: list[str] | None) -> dict[str, Any]:
    """Parse the KEY=VALUE strings `pairs` as mmdet's scripts do."""
    namespace = argparse.Namespace(options={})
    for pair in pairs or ():
        try:
            DictAction([], "options")(None, namespace, [pair])
        except ValueError, AssertionError:
            raise UserError(
                f"--cfg-options takes KEY=VALUE, with paired brackets: {pair!r}"
            ) from None
    return namespace.options


def iterate_leaves(value: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each leaf of the nested dict `value` with its dotted key, after `prefix`."""
    for name, item in value.items():
        if isinstance(item, Mapping) and item:
            yield from iterate_leaves(item, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", item


def validate_overrides(
    cfg: Config, overrides: Mapping[str, Any], valid_keys: Collection[str]
) -> set[str]:
    """Refuse an override that nothing reads.

    Args:
        cfg: the config to be overridden.
        overrides: values by dotted key.
        valid_keys: the top-level keys that the command reads.

    Returns:
        The dotted keys that the overrides set.
    """
    changed_keys = set()
    for key, value in iterate_leaves(overrides):
        top, dot, rest = key.partition(".")
        if top in _PIPELINE_VARIABLES:
            raise UserError(
                f"Nothing reads {key}: {top} is only a variable of the config file. "
                f"Did you mean {_PIPELINE_VARIABLES[top]}{dot}{rest}?"
            )
        for name in _SHARED_KEYS:
            if f".dataset.{name}" in key:
                raise UserError(f"{key} follows the top-level key {name}. Set that instead.")
        is_valid = top in valid_keys or (has_custom_code(cfg) and top in cfg)
        candidates = [*valid_keys]
        for parent, names in _OPTIONAL_KEYS.items():
            known = [*names.split(), "_delete_", *(get_config_value(cfg, parent) or ())]
            if key.startswith(f"{parent}.") and not has_custom_code(cfg):
                is_valid = is_valid and key.removeprefix(f"{parent}.").split(".")[0] in known
                candidates += [f"{parent}.{name}" for name in known]
        if not is_valid:
            candidates += [k for k, _ in iterate_leaves(cfg) if k.split(".")[0] in valid_keys]
            suggestion = format_suggestion(_ALIASES.get(key, key), candidates)
            raise UserError(f"Nothing in this command reads the key {key}.{suggestion}")
        # The command that resumes a run repeats its `recipe` keys, which then change nothing.
        if top != "recipe" or not np.array_equal(get_config_value(cfg, key), value):
            changed_keys.add(key)
    return changed_keys


def validate_head_options(cfg: Config) -> None:
    """Refuse a head argument in `cfg` that has no effect under `quality="joint"`."""
    head = get_config_value(cfg, "model.bbox_head")
    if not isinstance(head, Mapping) or head.get("quality") != "joint":
        return
    parameters = inspect.signature(ImprovedFCOSHead).parameters
    for name in ("focal_alpha", "quality_tower", "score"):
        if head.get(name, default := parameters[name].default) != default:
            raise UserError(
                f"model.bbox_head.{name}={head[name]!r} has no effect while "
                "model.bbox_head.quality is 'joint'. Remove it, or set that key to 'centerness'."
            )


def merge_overrides(cfg: Config, overrides: Mapping[str, Any]) -> Config:
    """Return a copy of `cfg` with `overrides`, which are values by dotted key."""
    merged = copy.deepcopy(cfg)
    for key, value in overrides.items():
        try:
            merged.merge_from_dict({key: value})
        except (KeyError, TypeError) as error:
            raise UserError(f"The override {key} doesn't fit the config: {error}") from None
    if not isinstance(merged.get("model"), Mapping):
        raise UserError("The config has no `model`. Does it lack a `_base_`?")
    validate_dataset_configs(merged)
    return merged


def apply_overrides(cfg: Config, overrides: Mapping[str, Any]) -> Config:
    """The last step: return `cfg` with `overrides`, as a plain config for our runner.

    The keys that `apply_recipe` has copied elsewhere are dropped, so that no value is stored twice.
    """
    cfg = merge_overrides(cfg, overrides)
    applied = [key.path for key in KEYS.values() if key.targets]
    for path in (*applied, *LEVEL_KEYS, *_PIPELINE_VARIABLES):
        parent, _, name = path.rpartition(".")
        if name in (container := (cfg.get(parent) or {}) if parent else cfg):
            container.pop(name)
    for dataset in get_dataset_configs(cfg):
        dataset.update({key: copy.deepcopy(cfg[key]) for key in _SHARED_KEYS if key in cfg})
    _adapt_to_runner(cfg)
    return cfg


def has_custom_code(cfg: Config) -> bool:
    """Return whether `cfg` imports a user's module, which may read any of its keys."""
    return bool({*_get_imports(cfg)} - {"fcos_ext.plugin"})


def _get_imports(cfg: Config) -> list[str]:
    imports = get_config_value(cfg, "custom_imports.imports") or []
    return [imports] if isinstance(imports, str) else imports


def _adapt_to_runner(cfg: Config) -> None:
    """Give a config that inherits from mmdet's our runner and hooks, and make it stand alone."""
    runtime = load_config(get_config_directory() / "_base_" / "runtime.py")
    cfg.custom_imports = dict(imports=[*dict.fromkeys(["fcos_ext.plugin", *_get_imports(cfg)])])
    try:
        import_modules_from_strings(cfg.custom_imports.imports)
    except ImportError as error:
        raise UserError(f"custom_imports: {error}") from None
    for key in ("runner_type", "default_scope", "randomness", "visualizer"):
        cfg.setdefault(key, runtime[key])
    hooks = {**runtime.default_hooks, **cfg.get("default_hooks", {})}
    if not hooks["checkpoint"] or hooks["checkpoint"].get("type") == "CheckpointHook":
        hooks["checkpoint"] = runtime.default_hooks.checkpoint
    elif stock_keys := {*hooks["checkpoint"]} & {"interval", "max_keep_ckpts", "save_best"}:
        raise UserError(
            f"default_hooks.checkpoint has no {format_list(sorted(stock_keys))}: it always writes "
            "last.pth and best.pth. To keep more, add "
            "custom_hooks=[dict(type='CheckpointHook', interval=N)]."
        )
    # mmengine takes None to mean "leave out" only for its own hooks, so the others are dropped.
    cfg.default_hooks = {name: hook for name, hook in hooks.items() if hook or name == "logger"}
    loops = {"EpochBasedTrainLoop": "ResumableLoop", "IterBasedTrainLoop": "ResumableIterLoop"}
    if loop := loops.get(get_config_value(cfg, "train_cfg.type")):
        cfg.train_cfg.type = loop
    if get_config_value(cfg, "optim_wrapper.type") == "OptimWrapper":
        cfg.optim_wrapper.type = "GuardedOptimWrapper"
