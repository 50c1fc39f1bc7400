"""Our settings from a config for mmdet's `FCOSHead`, in the layout of mmdet 1.x, 2.x or 3.x.

The config may come from a checkpoint, so each value is type-checked and none is passed on whole.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypeGuard

from fcos_ext.errors import UserError
from fcos_ext.weights.settings import SCALE_KEY, Options

# Settings that change the outputs but no tensor, at the only values that the import reproduces.
_REQUIRED_VALUES = {
    "model.backbone.strides": [1, 2, 2, 2],
    "model.backbone.dilations": [1, 1, 1, 1],
    "model.neck.type": "FPN",
    "model.neck.act_cfg": None,
    "model.neck.upsample_cfg.mode": "nearest",
}


def convert_mmdet_config(config: Mapping[str, Any], strides: list[int]) -> Options:
    """Return the settings that tensor shapes do not show. Absent keys have mmdet's defaults.

    Args:
        config: mmdet's config, as plain data.
        strides: the head's strides, as inferred from the weights.
    """
    for key, expected in (_REQUIRED_VALUES | {"model.bbox_head.strides": strides}).items():
        actual = _get_value(config, key)
        if actual not in (None, expected):
            raise UserError(f"{key} is {actual!r:.80}, but the import supports only {expected!r}.")
    if len(strides) > 3 and not _get_value(config, "model.neck.relu_before_extra_convs"):
        raise UserError("model.neck.relu_before_extra_convs is off, but FCOS's P7 takes ReLU(P6).")

    is_caffe = _get_value(config, "model.backbone.style") == "caffe"
    in_strides = _get_value(config, "model.bbox_head.norm_on_bbox")
    on_box_tower = _get_value(config, "model.bbox_head.centerness_on_reg")
    options: Options = {
        "model.backbone.style": "caffe" if is_caffe else "pytorch",
        "model.bbox_head.distances": "strides" if in_strides else "pixels",
        "model.bbox_head.quality_tower": "box" if on_box_tower else "class",
        **_convert_normalization(config),
        **_convert_test_config(_get_value(config, "model.test_cfg") or config.get("test_cfg")),
    }
    if _is_number(group_count := _get_value(config, "model.bbox_head.norm_cfg.num_groups")):
        options["model.bbox_head.norm_cfg.num_groups"] = group_count
    for section in _iterate_test_sections(config):
        scale = section.get("scale") or section.get("img_scale")
        if isinstance(scale, list) and scale and isinstance(scale[0], list):
            scale = scale[0]  # the first of a multi-scale test
        if _is_number_list(scale, 2):
            options.setdefault(SCALE_KEY, (int(max(scale)), int(min(scale))))
    return options


def get_config_classes(config: Mapping[str, Any]) -> Any:
    """Return the class names of the test dataset in `config`, unvalidated, or None."""
    sections = _iterate_test_sections(config)
    return next((section["classes"] for section in sections if section.get("classes")), None)


def _convert_normalization(config: Mapping[str, Any]) -> Options:
    if section := _get_value(config, "model.data_preprocessor"):
        swaps_channels = _get_value(section, "bgr_to_rgb") or _get_value(section, "rgb_to_bgr")
    else:  # before 3.0, the pipeline normalizes
        transforms = (item for item in _iterate_test_sections(config) if "mean" in item)
        section = next(transforms, config.get("img_norm_cfg"))
        if section is None:
            return {}
        swaps_channels = _get_value(section, "to_rgb") is not False
    options: Options = {"model.data_preprocessor.bgr_to_rgb": bool(swaps_channels)}
    for key, identity in (("mean", [0.0] * 3), ("std", [1.0] * 3)):
        values = _get_value(section, key) or identity
        if not _is_number_list(values, 3):
            raise UserError(f"The normalization's {key} is {values!r:.80}, not 3 numbers.")
        options[f"model.data_preprocessor.{key}"] = values
    return options


def _convert_test_config(test_cfg: Any) -> Options:
    keys = "score_thr", "nms_pre", "max_per_img", "min_bbox_size", "nms.iou_threshold"
    values = {key: _get_value(test_cfg, key) for key in keys}
    if (threshold := _get_value(test_cfg, "nms.iou_thr")) is not None:  # before 2.3
        values["nms.iou_threshold"] = threshold
    return {f"model.test_cfg.{key}": value for key, value in values.items() if _is_number(value)}


def _iterate_test_sections(config: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """Yield each dict in the test dataset's config, outermost first: wrappers, then transforms."""
    queue = [config.get("test_dataloader") or _get_value(config, "data.test")]
    for item in queue:
        if isinstance(item, Mapping):
            yield item
            queue.extend(item.values())
        elif isinstance(item, list):
            queue.extend(item)


def _get_value(config: Any, dotted_key: str) -> Any:
    for key in dotted_key.split("."):
        config = config.get(key) if isinstance(config, Mapping) else None
    return config


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) < 2**31


def _is_number_list(values: Any, length: int) -> TypeGuard[list[float]]:
    return isinstance(values, list) and len(values) == length and all(map(_is_number, values))
