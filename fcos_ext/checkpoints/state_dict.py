"""Loading weights into a model. A mismatch is an error, where mmengine only warns."""

from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.classes import find_class_indices

CLASS_ROWS = ("bbox_head.conv_cls.weight", "bbox_head.conv_cls.bias")
# Only training reads a FlipAwareConv's second filters, and they start from the first if absent.
_OPTIONAL_KEYS = ("bbox_head.conv_cls.flipped_weight", "bbox_head.conv_cls.flipped_bias")
_SHAPE_INDEPENDENT_SETTINGS = (
    ("data_preprocessor", "mean", None),
    ("data_preprocessor", "std", None),
    ("data_preprocessor", "bgr_to_rgb", False),
    ("backbone", "style", "pytorch"),
    ("bbox_head", "distances", "strides"),
    ("bbox_head", "quality_tower", "box"),
)


def unwrap_model(model: Any) -> Any:
    """Return the detector inside the DDP and test-time augmentation wrappers of `model`."""
    while hasattr(model, "module"):
        model = model.module
    return model


def validate_state_dict(model: nn.Module, weights: Mapping[str, Tensor], source: str) -> None:
    """Raise unless `weights`, read from `source`, has exactly the keys and shapes of `model`."""
    expected = model.state_dict()
    bias = CLASS_ROWS[1]
    if bias in expected and bias in weights and expected[bias].shape != weights[bias].shape:
        raise UserError(
            f"The config's head has {len(expected[bias])} classes (model.bbox_head.num_classes), "
            f"but the weights in {source} have {weights[bias].numel()}."
        )
    problems = {
        "The model needs, and the file lacks": [
            k for k in expected if k not in weights and k not in _OPTIONAL_KEYS
        ],
        "The file holds, and the model lacks": [k for k in weights if k not in expected],
        "Shapes differ": [
            f"{key} is {tuple(expected[key].shape)} in the model "
            f"and {tuple(value.shape)} in the file"
            for key, value in weights.items()
            if key in expected and expected[key].shape != value.shape
        ],
    }
    if lines := [
        f"\n  {title}: {format_list(keys, 5)}" for title, keys in problems.items() if keys
    ]:
        raise UserError(f"{source} doesn't fit the model.{''.join(lines)}")


def validate_model_config(model: Mapping[str, Any], stored: Mapping[str, Any], source: str) -> None:
    """Raise if the config `model` and the config `stored` in `source` give different results.

    Only the settings that change no tensor's shape are compared.
    """
    for part, key, default in _SHAPE_INDEPENDENT_SETTINGS:
        if part == "data_preprocessor" and model["backbone"].get("type") == "TimmBackbone":
            continue  # it supplies the normalization
        value, stored_value = ((cfg.get(part) or {}).get(key, default) for cfg in (model, stored))
        if np.array(value).tolist() != np.array(stored_value).tolist():
            raise UserError(
                f"The config's model.{part}.{key} is {value!r}, "
                f"but {source} was made with {stored_value!r}."
            )


def remap_class_rows(
    weights: MutableMapping[str, Tensor],
    stored: Sequence[str],
    model: nn.Module,
    classes: Sequence[str],
) -> list[str]:
    """Give `weights` a row for each of `classes`: its stored one, by name, or the model's new one.

    `stored` names the rows of `weights`. Returns the classes that kept their rows.
    """
    expected, indices = model.state_dict(), torch.from_numpy(find_class_indices(classes, stored))
    for key in _OPTIONAL_KEYS:
        weights.pop(key, None)
    for key in CLASS_ROWS:
        fits = (
            key in expected and key in weights and expected[key].shape[1:] == weights[key].shape[1:]
        )
        if fits and (len(expected[key]), len(weights[key])) == (len(classes), len(stored)):
            rows = expected[key].cpu().clone()
            rows[indices >= 0] = weights[key][indices[indices >= 0]]
            weights[key] = rows
    return [name for name, index in zip(classes, indices, strict=True) if index >= 0]
