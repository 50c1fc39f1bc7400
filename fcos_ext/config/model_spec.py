"""From a checkpoint and an optional config to a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mmdet.registry import MODELS
from mmengine.config import Config, ConfigDict
from torch import Tensor

from fcos_ext.checkpoints.format import Checkpoint, get_classes, read_checkpoint
from fcos_ext.checkpoints.state_dict import validate_model_config, validate_state_dict
from fcos_ext.checkpoints.stored_config import get_safe_model_config, get_safe_test_pipeline
from fcos_ext.compat.config_text import PlainConfig
from fcos_ext.compat.sync_batchnorm import revert_sync_batchnorm
from fcos_ext.config import datasets
from fcos_ext.config.apply import apply_recipe
from fcos_ext.config.loading import find_config, load_config
from fcos_ext.config.overrides import TEST_KEYS, TRAIN_KEYS
from fcos_ext.config.settings import AUTO, LEVEL_KEYS, read_recipe_settings
from fcos_ext.config.unused_variables import validate_variables
from fcos_ext.data.transforms import is_plain_fit
from fcos_ext.errors import UserError
from fcos_ext.evaluation.scoring import DEFAULT_SCORE_THR

_PIXEL_PRESERVING_TRANSFORMS = ("LoadImageFromFile", "LoadAnnotations", "PackDetInputs")


@dataclass(frozen=True)
class ModelSpec:
    """All that is needed to build a trained model and to preprocess its inputs.

    Attributes:
        source: the checkpoint's path or URL, for messages.
        model: the model's config, which the caller may edit before `build_model`.
        state_dict: the weights.
        classes: the class names, by label.
        test_pipeline: the transforms' configs.
        score_thr: the stored score threshold, or the default where none is stored.
        pixel_mapping: the fields of a `PixelMapping`, or None for its defaults.
        tile_size: the tile side in pixels, or None for a model that sees whole images.
    """

    source: str
    model: ConfigDict
    state_dict: dict[str, Tensor]
    classes: list[str]
    test_pipeline: list[dict[str, Any]]
    score_thr: float
    pixel_mapping: dict[str, Any] | None
    tile_size: int | None

    @property
    def scale(self) -> list[int]:
        """The bounds on the long and the short side of a resized image."""
        return get_test_scale(self.test_pipeline, self.source)


def load_model_spec(source: str | Path, config: str | Path | None = None) -> ModelSpec:
    """Read a checkpoint, and decide the model that its weights go into.

    Args:
        source: the checkpoint's path or URL.
        config: supplies the model and the test pipeline; what it leaves at "auto" is the
            checkpoint's. Without it, both are the stored ones, limited to known-safe classes.
    """
    checkpoint, source = read_checkpoint(source), str(source)
    cfg = load_test_config(checkpoint, source, config)
    apply_recipe(cfg, read_recipe_settings(cfg))
    validate_model_config(cfg.model, checkpoint["config"]["model"], source)
    return ModelSpec(
        source=source,
        model=cfg.model,
        state_dict=checkpoint["state_dict"],
        classes=get_classes(checkpoint),
        test_pipeline=list(datasets.iterate_transforms(cfg)),
        score_thr=get_score_thr(checkpoint),
        pixel_mapping=cfg.pixel_mapping,
        tile_size=cfg.tile_size,
    )


def load_test_config(
    checkpoint: Checkpoint, source: str, config: str | Path | None, phase: str = "test"
) -> Config:
    """Return a config with the model of `checkpoint` and a test loader, and nothing of training.

    Args:
        checkpoint: as `read_checkpoint` returns it.
        source: its path or URL, for messages.
        config: as for `load_model_spec`.
        phase: "val" makes the val loader of `config` the test loader.
    """
    if config is None:  # the paths in a checkpoint are never read
        dataset = dict(
            type=datasets.DATASET_TYPE, pipeline=get_safe_test_pipeline(checkpoint, source)
        )
        sampler = dict(type="DefaultSampler", shuffle=False)
        loader = dict(batch_size=AUTO, num_workers=AUTO, sampler=sampler, dataset=dataset)
        model = get_safe_model_config(checkpoint, source)
        cfg = PlainConfig(dict(model=model, test_dataloader=loader, test_cfg=dict(type="TestLoop")))
    else:
        cfg = load_config(config)
        validate_variables(cfg, find_config(str(config)), TEST_KEYS)
        if phase == "val" and cfg.get("val_dataloader"):
            cfg.test_dataloader, cfg.test_evaluator = cfg.val_dataloader, cfg.val_evaluator
        if not (cfg.get("model") and cfg.get("test_dataloader")):
            raise UserError(f"{config} has no `model` or no `test_dataloader`.")
        for key in {*cfg} & (TRAIN_KEYS - TEST_KEYS):
            cfg.pop(key)
        adopt_checkpoint_levels(cfg, checkpoint)
        datasets.set_num_classes(cfg.model, len(get_classes(checkpoint)))
        for transform in datasets.iterate_transforms(cfg):
            if transform.get("scale") == AUTO and cfg.get("image_size", AUTO) == AUTO:
                stored_pipeline = get_safe_test_pipeline(checkpoint, source)
                transform["scale"] = tuple(get_test_scale(stored_pipeline, source))
    cfg.pixel_mapping = checkpoint["config"].get("pixel_mapping")
    if cfg.get("tile_size", AUTO) == AUTO:
        cfg.tile_size = checkpoint["config"].get("tile_size")
    return cfg


def load_finetuning_model(checkpoint: Checkpoint, source: str) -> dict[str, Any]:
    """Return the model config of `checkpoint`, from `source`, as the recipe trains it."""
    model = get_safe_model_config(checkpoint, source)
    assigner = model["bbox_head"].get("assigner") or {}
    if assigner.get("type") == "FCOSAssigner":  # the paper's rule skips the smallest boxes
        assigner["nearest_fallback"] = True
    if model["bbox_head"]["type"] == "ImprovedFCOSHead":
        model["bbox_head"]["flip_aware"] = True
    model.get("test_cfg", {}).pop("grid", None)  # training is on the paper's grid
    return model


def adopt_checkpoint_levels(cfg: Config, checkpoint: Checkpoint) -> None:
    """Where the level keys of `cfg` are "auto", set them to those of the model in `checkpoint`."""
    backbone = checkpoint["config"]["model"].get("backbone") or {}
    strides = backbone.get("strides", ()) if backbone.get("type") == "TimmBackbone" else ()
    for key, stride in zip(
        LEVEL_KEYS, (strides[0], strides[-1]) if strides else (None, None), strict=True
    ):
        if cfg.get(key) == AUTO:
            cfg[key] = stride


def adopt_checkpoint_holdout(cfg: Config, checkpoint: Checkpoint) -> None:
    """Make the datasets of `cfg` generate the val split that the run of `checkpoint` had."""
    stored = datasets.get_dataset_configs(checkpoint["config"], "train")
    if stored and stored[0].get("group_holdout") is False:
        for dataset in datasets.get_dataset_configs(cfg):
            dataset.setdefault("group_holdout", False)


def get_score_thr(checkpoint: Checkpoint) -> float:
    """Return the score threshold that `checkpoint` stores, or the default."""
    return DEFAULT_SCORE_THR if checkpoint["score_thr"] is None else checkpoint["score_thr"]


def build_model(spec: ModelSpec) -> Any:
    """Build the model of `spec` with its weights: on the CPU, in eval mode, without gradients."""
    model = revert_sync_batchnorm(MODELS.build(ConfigDict(spec.model, _scope_="mmdet")))
    validate_state_dict(model, spec.state_dict, spec.source)
    model.load_state_dict(spec.state_dict)
    return model.eval().requires_grad_(False)


def get_test_scale(pipeline: Sequence[Mapping[str, Any]], source: str) -> list[int]:
    """Return the `scale` of the one resize in `pipeline`. `source` names it in the error."""
    transforms = [
        transform
        for transform in pipeline
        if transform["type"].removeprefix("mmdet.") not in _PIXEL_PRESERVING_TRANSFORMS
    ]
    if len(transforms) == 1 and is_plain_fit(transforms[0]):
        return list(transforms[0]["scale"])
    raise UserError(
        f"The test pipeline of {source} has {[transform['type'] for transform in transforms]}. "
        "Prediction and export need one FitImage, or one Resize with keep_ratio, and no other "
        "change to the image."
    )
