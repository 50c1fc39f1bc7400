"""Writing the recipe's settings and the command's flags into a config."""

import math

from mmengine.config import Config

from fcos_ext.config.datasets import PHASES
from fcos_ext.config.loading import load_config
from fcos_ext.config.recipe import RULES, Hardware, choose_loader_settings
from fcos_ext.config.settings import AUTO, KEYS, RecipeSettings, get_config_value
from fcos_ext.config.sizes import get_size_for_backbone
from fcos_ext.errors import UserError


def apply_recipe(cfg: Config, settings: RecipeSettings) -> None:
    """Assign the resolved `settings` to the pipelines, the model and the schedule of `cfg`."""
    for name, key in KEYS.items():
        for transform, target in key.find_targets(cfg):
            if name in settings.explicit or transform.get(target.argument) == AUTO:
                direct = {target.argument: getattr(settings, name)}
                transform.update(target.compute(settings, transform) if target.compute else direct)
    for name in RULES:
        if get_config_value(cfg, KEYS[name].path) == AUTO:
            cfg.merge_from_dict({KEYS[name].path: getattr(settings, name)})

    if settings.extra_level_count is not None:
        backbone, last = cfg.model.backbone, settings.backbone_stride
        count = int(math.log2(last // settings.finest_stride)) + 1
        strides = [settings.finest_stride << i for i in range(count + settings.extra_level_count)]
        previous_last = backbone.get("strides", [32])[-1]
        if last < previous_last:
            backbone.drop_unused = True
        elif last > previous_last:
            backbone.pop("drop_unused", None)
        backbone.strides, cfg.model.bbox_head.strides = strides[:count], strides


def apply_hardware(cfg: Config, hardware: Hardware, tile_size: int | None) -> None:
    """Fill in each "auto" left in the loaders of `cfg`, for `hardware` and `tile_size`."""
    for phase in PHASES:
        loader = cfg.get(f"{phase}_dataloader") or {}
        values = choose_loader_settings(phase, hardware)
        if tile_size and phase != "train":  # these images are loaded at full resolution
            values["batch_size"] = 1
        loader.update({key: value for key, value in values.items() if loader.get(key) == AUTO})


def set_run_length(cfg: Config, length: int) -> None:
    """Set the run of `cfg` to `length` epochs or iterations, as its loop counts.

    The schedule scales with it: a milestone at 8 of 12 epochs moves to 16 of 24.
    """
    loop, by_epoch = cfg.train_cfg, "max_iters" not in cfg.train_cfg
    key = "max_epochs" if by_epoch else "max_iters"
    previous, loop[key] = loop.get(key, AUTO), length
    if previous == AUTO:
        return

    def scale_position(position: int, minimum: int = 1) -> int:
        return max(round(position * length / previous), minimum)

    if not by_epoch and isinstance(loop.get("val_interval"), int):
        loop.val_interval = scale_position(loop.val_interval)
    schedulers = cfg.get("param_scheduler") or []
    cfg.param_scheduler = []
    for scheduler in schedulers if isinstance(schedulers, list) else [schedulers]:
        if scheduler.get("by_epoch", True) == by_epoch:
            for key, minimum in (("begin", 0), ("end", 0), ("T_max", 1)):
                if key in scheduler:
                    scheduler[key] = scale_position(scheduler[key], minimum)
            if "milestones" in scheduler:
                scheduler.milestones = list(map(scale_position, scheduler.milestones))
            if scheduler.get("begin", 0) >= scheduler.get("end", length):
                continue
        cfg.param_scheduler.append(scheduler)
    cfg.param_scheduler = cfg.param_scheduler or None


def set_backbone(cfg: Config, name: str) -> None:
    """Replace the backbone of `cfg` by the timm model `name`, with the same freezing and norms."""
    backbone = cfg.model.backbone
    if backbone.type == "TimmBackbone":
        size = get_size_for_backbone(dict(backbone, name=name))
        if "recipe" in cfg and size != get_size_for_backbone(backbone):
            template = load_config(size)  # ViTs need other freezing and learning rates
            cfg.model.backbone = template.model.backbone
            cfg.optim_wrapper.paramwise_cfg = template.optim_wrapper.paramwise_cfg
        cfg.model.backbone.name = name
        return
    if cfg.model.type != "FCOSDetector" or backbone.get("dcn"):
        raise UserError("--backbone needs an FCOSDetector, without DCN in its backbone.")
    frozen_stages = backbone.get("frozen_stages", -1)
    cfg.model.backbone = dict(
        type="TimmBackbone",
        name=name,
        strides=[4 * 2**index for index in backbone.get("out_indices", range(4))],
        frozen_stride=2 * 2**frozen_stages if frozen_stages >= 0 else 0,
        frozen_norm=backbone.get("norm_eval", True),
    )
    if get_config_value(backbone, "norm_cfg.type") == "SyncBN":
        cfg.model.backbone.sync_norm = True
