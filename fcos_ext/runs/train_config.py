"""From the arguments of `fcos train` to the config of its run."""

import math
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from mmdet.registry import DATASETS
from mmengine.config import Config

from fcos_ext.checkpoints.format import read_checkpoint
from fcos_ext.config import datasets
from fcos_ext.config.apply import apply_hardware, apply_recipe, set_backbone, set_run_length
from fcos_ext.config.loading import SMALL_CONFIG, find_config, load_config
from fcos_ext.config.model_spec import (
    adopt_checkpoint_holdout,
    adopt_checkpoint_levels,
    load_finetuning_model,
)
from fcos_ext.config.overrides import (
    TRAIN_KEYS,
    apply_overrides,
    merge_overrides,
    validate_head_options,
    validate_overrides,
)
from fcos_ext.config.recipe import RULES, DatasetStatistics, Recipe, resolve_recipe
from fcos_ext.config.settings import AUTO, KEYS, LEVEL_KEYS, read_recipe_settings
from fcos_ext.config.sizes import choose_size
from fcos_ext.config.unused_variables import validate_variables
from fcos_ext.engine.hardware import select_device
from fcos_ext.engine.work_directory import CONFIG, LAST, find_last_checkpoint
from fcos_ext.errors import UserError
from fcos_ext.files import list_numbered_directories
from fcos_ext.formats.dataset import DataRoot, Dataset, open_dataset
from fcos_ext.images.intensity import estimate_pixel_mapping
from fcos_ext.runs.launch import select_launcher, start_processes
from fcos_ext.terminal import print_message

LATEST = "auto"  # mmdet's value for a bare --resume


@dataclass(frozen=True)
class TrainRequest:
    """The arguments of `fcos train`; `train_detector` describes them."""

    config: str | None = None
    data: DataRoot | None = None
    work_dir: str | None = None
    epochs: int | None = None
    batch_size: int | None = None
    backbone: str | None = None
    seed: int | None = None
    weights: str | None = None
    resume: str | None = None
    amp: bool = False
    auto_scale_lr: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)
    launcher: str = "none"
    device: str | None = None
    command: tuple[str, ...] = ()  # as typed, for the message that says how to resume


def resolve_config(request: TrainRequest) -> tuple[Config, Dataset | None]:
    """Return the config for `request`, and its training data if a DetectionDataset reads it.

    The config has no `work_dir` if the run needs a new directory. Nothing is written.
    """
    named_config = _find_config_name(request)
    config_name = named_config or _choose_default_config(request)
    cfg = load_config(config_name)
    if not cfg.get("train_cfg"):
        raise UserError(f"{config_name} has no `train_cfg`, so it can't train.")
    validate_variables(cfg, find_config(config_name), TRAIN_KEYS)
    changed_keys = validate_overrides(cfg, request.options, TRAIN_KEYS)
    _apply_flags(cfg, request)
    start = _locate_run(request, cfg)
    _apply_checkpoint(cfg, request, start, replace_model=named_config is None)

    # The choices depend on the overrides, so they read this copy. Only `cfg` is edited.
    requested = merge_overrides(cfg, request.options)
    if not start["resume"]:
        validate_head_options(requested)
    settings = read_recipe_settings(requested, changed_keys)
    hardware = start_processes(requested)
    data, statistics = _apply_data(cfg, requested, has_data_flag=request.data is not None)
    recipe = resolve_recipe(settings, statistics, hardware)
    apply_recipe(cfg, recipe.settings)
    apply_hardware(cfg, hardware, recipe.settings.tile_size)
    if request.epochs is not None and settings.max_iters is not None:
        dataset = requested.train_dataloader.dataset
        image_count = statistics.image_count if statistics else len(DATASETS.build(dataset))
        epoch_length = math.ceil(image_count / (recipe.settings.batch_size * hardware.world_size))
        set_run_length(cfg, request.epochs * epoch_length)
    if "recipe" in cfg:
        _print_recipe(recipe)
    cfg = apply_overrides(cfg, request.options)
    cfg.merge_from_dict(start)
    return cfg, data


def get_run_name(request: TrainRequest, data_directory: Path | None) -> str:
    """Return the NAME in `work_dirs/NAME-N`: that of the config in `request`, else the data's."""
    if request.config is None and data_directory is not None:
        return data_directory.name
    return find_config(request.config or SMALL_CONFIG).stem


def _find_run_directory(request: TrainRequest, cfg: Config | None = None) -> Path | None:
    """Return the directory that is named, or else the one that `--resume` implies."""
    if named := request.options.get("work_dir") or request.work_dir or (cfg or {}).get("work_dir"):
        return Path(named)
    if request.resume != LATEST:
        is_local = request.resume is not None and Path(request.resume).is_file()
        return Path(str(request.resume)).parent if is_local else None
    config = find_config(request.config or SMALL_CONFIG)
    if config.name == CONFIG and config.with_name(LAST).exists():
        return config.parent
    train = datasets.get_dataset_configs(cfg or {}, "train")
    data_root = request.data or next((dataset.get("data_root") for dataset in train), None)
    data_directory = open_dataset(data_root).directory if data_root else None
    run_directories = list_numbered_directories(
        get_run_name(request, data_directory), data_directory
    )
    return run_directories[max(run_directories)] if run_directories else None


def _find_config_name(request: TrainRequest) -> str | None:
    if request.config is not None:
        return request.config
    if request.resume is not None:
        run = (
            _find_run_directory(request)
            if request.resume == LATEST
            else Path(request.resume).parent
        )
        if run is not None and (run / CONFIG).is_file():
            return str(run / CONFIG)
    if request.data is None:
        raise UserError("Give --data PATH, a config, or --resume with the --work-dir of a run.")
    return None


def _choose_default_config(request: TrainRequest) -> str:
    backbone = request.options.get("model.backbone.name", request.backbone)
    backbone = backbone and dict(type="TimmBackbone", name=backbone)
    source = request.options.get("load_from", request.weights)
    if source := source if request.resume in (None, LATEST) else request.resume:
        backbone = read_checkpoint(source)["config"]["model"].get("backbone", {})
    device = select_device(request.options.get("device", request.device))
    name, reason = choose_size(device.type, backbone)
    print_message(f"Config    {name}: {reason}")
    return name


def _locate_run(request: TrainRequest, cfg: Config) -> dict[str, Any]:
    """Return the runner's `work_dir`, `load_from` and `resume`."""
    directory = _find_run_directory(request, cfg)
    load_from = request.options.get("load_from", request.weights or cfg.get("load_from"))
    resume = request.options.get("resume", request.resume is not None or cfg.get("resume", False))
    if request.resume not in (None, LATEST):
        load_from = request.resume
    elif resume and directory is not None and (last := find_last_checkpoint(directory)):
        load_from = str(last)
    elif resume:  # a job that may be preempted passes --resume from its first start
        print_message("Note      There is no checkpoint to resume yet, so the run starts anew.")
        resume = False
    return dict(work_dir=directory and str(directory), load_from=load_from, resume=resume)


def _apply_flags(cfg: Config, request: TrainRequest) -> None:
    flags = {
        "train_dataloader.batch_size": request.batch_size,
        "randomness.seed": request.seed,
        "device": request.device,
        "launcher": select_launcher(request.launcher),
    }
    cfg.merge_from_dict({key: value for key, value in flags.items() if value is not None})
    if request.epochs is not None and not KEYS["epochs"].constraint.is_valid(request.epochs):
        raise UserError(f"epochs is {request.epochs!r}; expected an integer of at least 1.")
    if request.epochs is not None and "max_iters" not in cfg.train_cfg:
        set_run_length(cfg, request.epochs)
    if request.backbone is not None:
        set_backbone(cfg, request.backbone)
    if request.amp and cfg.model.type != "FCOSDetector":  # ours chooses its own precision
        cfg.optim_wrapper.update(type="AmpOptimWrapper", loss_scale="dynamic")
    if request.auto_scale_lr:
        if "base_batch_size" not in (cfg.get("auto_scale_lr") or {}):
            raise UserError("--auto-scale-lr needs auto_scale_lr.base_batch_size in the config.")
        cfg.auto_scale_lr.enable = True
    if request.data is None:
        datasets.join_concatenated_datasets(cfg)
        return
    for dataset in datasets.get_dataset_configs(cfg, "train"):
        is_resolved = "pixel_mapping" in dataset and "pixel_mapping" in cfg
        if is_resolved and dataset.data_root != datasets.get_absolute_root(request.data):
            cfg.pop("pixel_mapping")  # an earlier run measured it on other data
    for phase in datasets.PHASES:
        datasets.set_dataset_source(cfg, phase, request.data)


def _apply_checkpoint(
    cfg: Config, request: TrainRequest, start: Mapping[str, Any], *, replace_model: bool
) -> None:
    """Take from the starting checkpoint what `cfg` leaves open, and what a resumed run keeps."""
    source = start["load_from"]
    if not source or not (start["resume"] or AUTO in map(cfg.get, LEVEL_KEYS)):
        return
    checkpoint = read_checkpoint(source)
    if replace_model:
        cfg.model = load_finetuning_model(checkpoint, source)
    if request.backbone not in (None, checkpoint["config"]["model"]["backbone"].get("name")):
        raise UserError(
            f"--backbone is {request.backbone}, but {source} has another. "
            "Leave out --backbone or --weights."
        )
    adopt_checkpoint_levels(cfg, checkpoint)
    if start["resume"]:
        cfg.pixel_mapping = checkpoint["config"].get("pixel_mapping")
        adopt_checkpoint_holdout(cfg, checkpoint)
        if cfg.get("tile_size") == AUTO:
            cfg.tile_size = checkpoint["config"].get("tile_size")
        if "flip_aware" not in checkpoint["config"]["model"].get("bbox_head", {}):
            cfg.model.get("bbox_head", {}).pop(
                "flip_aware", None
            )  # the optimizer has no state for it


def _apply_data(
    cfg: Config, requested: Config, *, has_data_flag: bool
) -> tuple[Dataset | None, DatasetStatistics | None]:
    """Open the training data of `requested`, and write what follows from it into `cfg`."""
    train = datasets.get_dataset_configs(requested, "train")
    if (data := datasets.open_datasets(train)) is None:
        return None, None
    configured_classes = (train[0].get("metainfo") or {}).get("classes")
    classes = data.get_model_classes(configured_classes, training=True)
    datasets.configure_datasets(cfg, classes, data)
    if has_data_flag or configured_classes is None:
        datasets.set_num_classes(cfg.model, len(classes))
    if has_data_flag:
        for dataset in datasets.get_dataset_configs(cfg, "test"):
            dataset.split = data.split_to_test
    splits = [dataset.get("split", "train") for dataset in train]
    val = datasets.get_dataset_configs(requested, "val")
    if (val_data := datasets.open_datasets(val)) and val_data.paths == data.paths:
        splits.append(val[0].get("split", "train"))
    datasets.print_data_summary(data, [*dict.fromkeys(splits)], classes)
    split = datasets.select_training_split(train, classes)
    if "pixel_mapping" not in cfg and requested.get("pixel_mapping", {}) is not None:
        mapping = estimate_pixel_mapping([os.path.join(split.root, name) for name in split.names])
        cfg.pixel_mapping = asdict(mapping)
        if mapping.intensity_range not in (None, (0, 255)):
            print_message(
                "Pixels    values from {:g} to {:g} map to 0 to 255".format(
                    *mapping.intensity_range
                )
            )
    return data, DatasetStatistics(split)


def _print_recipe(recipe: Recipe) -> None:
    for name in (*RULES, "flip"):
        if (value := getattr(recipe.settings, name)) is not None:
            print_message(f"Recipe    {name} {value}: {recipe.reasons.get(name, 'as set')}")
