"""Choosing between the recipe's two sizes, which differ in the family of their backbone."""

from collections.abc import Mapping
from typing import Any

from fcos_ext.config.loading import LARGE_CONFIG, SMALL_CONFIG
from fcos_ext.models.backbone import is_plain_vit


def get_size_for_backbone(backbone: Mapping[str, Any]) -> str:
    """Return the config whose freezing and learning rates suit the config `backbone`."""
    is_vit = backbone.get("type") == "TimmBackbone" and is_plain_vit(backbone["name"])
    return LARGE_CONFIG if is_vit else SMALL_CONFIG


def choose_size(device_type: str, backbone: Mapping[str, Any] | None) -> tuple[str, str]:
    """Return the config for a run that names none, and the reason.

    Args:
        device_type: that the run trains on.
        backbone: the config of the backbone that --backbone or --weights fixes, if any.
    """
    if backbone is not None:
        return get_size_for_backbone(backbone), "it suits the given backbone"
    if device_type == "cpu":
        return SMALL_CONFIG, f"it suits a CPU; {LARGE_CONFIG} takes several times as long"
    return LARGE_CONFIG, f"there is a GPU; {SMALL_CONFIG} predicts several times as fast"
