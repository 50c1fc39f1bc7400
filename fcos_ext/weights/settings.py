"""Settings for imported weights: inferred from their shapes, or their source's defaults."""

import re
from collections.abc import Mapping
from typing import Any

from torch import Tensor

from fcos_ext.errors import UserError

Weights = Mapping[str, Tensor]
Options = dict[str, Any]  # as for --cfg-options

_DEPTHS = {(3, 4, 6, 3): 50, (3, 4, 23, 3): 101, (3, 8, 36, 3): 152}
_BASIC_DEPTHS = {(2, 2, 2, 2): 18, (3, 4, 6, 3): 34}

SCALE_KEY = "test_dataloader.dataset.pipeline.1.scale"


def _count_children(weights: Weights, prefix: str) -> int:
    return len({m[1] for key in weights if (m := re.match(rf"{re.escape(prefix)}\.(\d+)\.", key))})


def infer_settings(weights: Weights) -> Options:
    """Infer the architecture from `weights`. Raises KeyError if a required tensor is missing."""
    blocks = tuple(_count_children(weights, f"backbone.layer{stage}") for stage in range(1, 5))
    width, per_group = weights["backbone.layer1.0.conv2.weight"].shape[:2]
    depths = _DEPTHS if "backbone.layer1.0.conv3.weight" in weights else _BASIC_DEPTHS
    if blocks not in depths:
        raise UserError(f"The backbone's stages have {blocks} blocks, which matches no ResNet.")
    backbone: Options = {"depth": depths[blocks]}
    if width != per_group:
        backbone.update(type="ResNeXt", groups=width // per_group, base_width=per_group)
    with_dcn = [f"backbone.layer{n}.0.conv2.conv_offset.weight" in weights for n in range(1, 5)]
    if any(with_dcn):
        backbone.update(dcn=dict(type="DCNv2", deform_groups=1), stage_with_dcn=with_dcn)

    laterals = [weights[f"neck.lateral_convs.{level}.conv.weight"].shape for level in range(3)]
    channels, p6 = laterals[0][0], weights.get("neck.fpn_convs.3.conv.weight")
    tower_channels = weights["bbox_head.conv_cls.weight"].shape[1]
    depth = _count_children(weights, "bbox_head.cls_convs")
    head: Options = dict(
        in_channels=channels,
        feat_channels=tower_channels,
        stacked_convs=depth,
        strides=[8, 16, 32] if p6 is None else [8, 16, 32, 64, 128],
        dcn_on_last_conv=f"bbox_head.cls_convs.{depth - 1}.conv.conv_offset.weight" in weights,
    )
    if "bbox_head.cls_convs.0.level_norms.0.weight" in weights:
        head["norm_cfg"] = dict(_delete_=True, type="BN")
    elif "bbox_head.cls_convs.0.gn.weight" not in weights:
        head["norm_cfg"] = None
    neck = dict(
        in_channels=[shape[1] for shape in laterals],
        out_channels=channels,
        p6_from=None if p6 is None else "P5" if p6.shape[1] == channels else "C5",
    )
    parts = {"backbone": backbone, "neck": neck, "bbox_head": head}
    return {f"model.{part}.{key}": value for part in parts for key, value in parts[part].items()}


def get_source_defaults(source: str, weights: Weights, inferred: Options) -> Options:
    """Return the settings that shapes do not show, as in the published models of `source`.

    Args:
        source: "torchvision", "mmdet" or "adelaidet".
        weights: the state dict, with our keys.
        inferred: the result of `infer_settings`.
    """
    groups = inferred.get("model.backbone.groups")
    options: Options = {
        "model.data_preprocessor.bgr_to_rgb": False,
        "model.data_preprocessor.mean": [103.53, 116.28, 123.675],
        "model.data_preprocessor.std": [1.0, 1.0, 1.0],
        "model.backbone.style": "pytorch" if groups else "caffe",
        "model.bbox_head.distances": "strides",
        "model.bbox_head.quality_tower": "box",
        "model.bbox_head.score": "product" if source == "mmdet" else "sqrt",
        SCALE_KEY: (1333, 800),
    }
    if source == "mmdet" and "bbox_head.cls_convs.0.conv.bias" not in weights:  # its 2019 configs
        options["model.data_preprocessor.mean"] = [102.9801, 115.9465, 122.7717]
        options["model.bbox_head.distances"] = "pixels"
        options["model.bbox_head.quality_tower"] = "class"
        options["model.test_cfg.nms.iou_threshold"] = 0.5
    has_basic_blocks = "backbone.layer1.0.conv3.weight" not in weights
    if source == "torchvision" or (source == "mmdet" and (groups or has_basic_blocks)):
        options["model.data_preprocessor.bgr_to_rgb"] = True
        options["model.data_preprocessor.mean"] = [123.675, 116.28, 103.53]
        options["model.data_preprocessor.std"] = [58.395, 57.12, 57.375]
        options["model.backbone.style"] = "pytorch"
    if source == "torchvision":
        options["model.test_cfg.grid"] = "corner"
        options["model.test_cfg.score_thr"] = 0.04  # its sqrt(p c) > 0.2 needs p > 0.04
    if source == "adelaidet" and groups == 32:
        options["model.data_preprocessor.std"] = [57.375, 57.12, 58.395]
    if source == "adelaidet" and inferred["model.neck.p6_from"] is None:  # FCOS-RT
        options[SCALE_KEY] = (736, 512)
    return options
