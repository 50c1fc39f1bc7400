"""The mapping from each source's state dict keys to ours, which are mmdet's."""

import re
from collections.abc import Callable

Rule = tuple[str, str | Callable[[re.Match[str]], str]]


def _create_tower_rule(name: str) -> Callable[[re.Match[str]], str]:
    """The towers of torchvision and AdelaiDet are flat sequences of conv, norm, ReLU."""

    def rename_layer(match: re.Match[str]) -> str:
        layer, part = divmod(int(match[1]), 3)
        return f"bbox_head.{name}.{layer}.{('conv', 'gn', 'relu')[part]}."

    return rename_layer


_TORCHVISION: list[Rule] = [
    (r"^backbone\.body\.", "backbone."),
    (r"^backbone\.fpn\.inner_blocks\.(\d)\.(?:0\.)?", r"neck.lateral_convs.\1.conv."),
    (r"^backbone\.fpn\.layer_blocks\.(\d)\.(?:0\.)?", r"neck.fpn_convs.\1.conv."),
    (r"^backbone\.fpn\.extra_blocks\.p([67])\.", lambda m: f"neck.fpn_convs.{int(m[1]) - 3}.conv."),
    (r"^head\.classification_head\.conv\.(\d+)\.", _create_tower_rule("cls_convs")),
    (r"^head\.regression_head\.conv\.(\d+)\.", _create_tower_rule("reg_convs")),
    (r"^head\.classification_head\.cls_logits\.", "bbox_head.conv_cls."),
    (r"^head\.regression_head\.bbox_reg\.", "bbox_head.conv_reg."),
    (r"^head\.regression_head\.bbox_ctrness\.", "bbox_head.conv_centerness."),
]

_HEAD = r"^proposal_generator\.fcos_head\."
_ADELAIDET: list[Rule] = [
    (r"^backbone\.bottom_up\.stem\.", "backbone."),
    (r"^backbone\.bottom_up\.res(\d)\.", lambda m: f"backbone.layer{int(m[1]) - 1}."),
    (r"\.conv(\d)\.norm\.", r".bn\1."),
    (r"\.shortcut\.norm\.", ".downsample.1."),
    (r"\.shortcut\.", ".downsample.0."),
    (r"\.conv2_offset\.", ".conv2.conv_offset."),
    (r"^backbone\.fpn_lateral(\d)\.", lambda m: f"neck.lateral_convs.{int(m[1]) - 3}.conv."),
    (r"^backbone\.fpn_output(\d)\.", lambda m: f"neck.fpn_convs.{int(m[1]) - 3}.conv."),
    (r"^backbone\.top_block\.p([67])\.", lambda m: f"neck.fpn_convs.{int(m[1]) - 3}.conv."),
    (_HEAD + r"cls_tower\.(\d+)\.(?:conv\.)?", _create_tower_rule("cls_convs")),
    (_HEAD + r"bbox_tower\.(\d+)\.(?:conv\.)?", _create_tower_rule("reg_convs")),
    (r"\.gn\.(\d+)\.", r".level_norms.\1."),  # a BatchNorm for each level
    (r"\.conv\.offset\.", ".conv.conv_offset."),
    (_HEAD + r"cls_logits\.", "bbox_head.conv_cls."),
    (_HEAD + r"bbox_pred\.", "bbox_head.conv_reg."),
    (_HEAD + r"ctrness\.", "bbox_head.conv_centerness."),
    (_HEAD + r"scales\.", "bbox_head.scales."),
]

_MMDET: list[Rule] = [
    (r"^bbox_head\.fcos_(cls|reg|centerness)\.", r"bbox_head.conv_\1.")
]  # early 2.x

_RULES = {"torchvision": _TORCHVISION, "mmdet": _MMDET, "adelaidet": _ADELAIDET}


def convert_key(key: str, source: str) -> str:
    """Return our name for `key`, a state dict key of the project `source`."""
    for pattern, replacement in _RULES[source]:
        key = re.sub(pattern, replacement, key)
    return key
