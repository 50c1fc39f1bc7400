"""Converting another project's FCOS checkpoint to our format."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from mmdet.datasets import CocoDataset
from mmdet.registry import MODELS
from mmengine.config import Config, ConfigDict
from torch import Tensor

from fcos_ext.checkpoints.format import create_checkpoint, write_checkpoint
from fcos_ext.checkpoints.state_dict import CLASS_ROWS, validate_state_dict
from fcos_ext.checkpoints.torch_file import read_torch_file
from fcos_ext.config.loading import BASELINE_CONFIG, load_config
from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.classes import validate_class_names
from fcos_ext.terminal import print_message
from fcos_ext.weights.config_source import parse_config_source
from fcos_ext.weights.keys import convert_key
from fcos_ext.weights.mmdet_settings import convert_mmdet_config, get_config_classes
from fcos_ext.weights.settings import Options, get_source_defaults, infer_settings

_UNUSED_COCO_IDS = (0, 12, 26, 29, 30, 45, 66, 68, 69, 71, 83)


def import_checkpoint(
    file: str,
    source: str,
    out: Path,
    *,
    config: str | None = None,
    classes: Sequence[str] | None = None,
) -> None:
    """Convert a checkpoint, and print the settings that its tensors do not determine.

    Args:
        file: a path or a URL.
        source: "torchvision", "mmdet" or "adelaidet".
        out: the checkpoint to write.
        config: mmdet's config for the weights, or one of ours. It overrides the file's `meta`.
        classes: a name for each class row. It overrides `config` and the file.
    """
    if out.exists() and Path(file).exists() and out.samefile(file):
        raise UserError(f"--out would overwrite {file}.")
    torch_file = read_torch_file(file)
    weights = {convert_key(key, source): value for key, value in torch_file.state_dict.items()}
    stored_normalization = {  # detectron2 keeps it in buffers
        f"model.data_preprocessor.{name}": weights.pop(f"pixel_{name}").flatten()[:3].tolist()
        for name in ("mean", "std")
        if f"pixel_{name}" in weights
    }
    user_config = None if config is None else _read_model_config(config)
    plain_config = user_config and json.loads(json.dumps(user_config.to_dict(), default=str))
    classes = classes or get_config_classes(plain_config or {}) or torch_file.classes

    try:
        if source == "torchvision" and len(classes or ()) != 91:
            _remove_unused_coco_rows(weights)
        class_count = len(weights[CLASS_ROWS[0]])
        if user_config and user_config.model.bbox_head.type.removeprefix("mmdet.") != "FCOSHead":
            cfg = user_config
            if source == "torchvision":
                cfg.merge_from_dict({"model.test_cfg.grid": "corner"})
            print_message("The model's settings are those of --config.")
        else:
            mmdet_config = plain_config or _parse_meta_config(torch_file.config_text)
            cfg = _build_config(source, weights, mmdet_config, stored_normalization)
        cfg.model.bbox_head.num_classes = class_count
        # The file's shapes decide the model's size, so allocate nothing before they are validated.
        with torch.device("cpu" if cfg is user_config else "meta"):
            model = MODELS.build(ConfigDict(cfg.model, _scope_="mmdet"))
    except UserError as error:
        raise UserError(f"Cannot import {file}. {error}") from None
    except (LookupError, ValueError, TypeError, AssertionError, ArithmeticError) as error:
        raise UserError(
            f"{file} is not {source}'s FCOS on a ResNet ({type(error).__name__}: {error}). "
            f"Its keys start with {format_list(list(torch_file.state_dict), 3)}. Is --from right?"
        ) from None

    expected = model.state_dict()
    _add_omitted_tensors(weights, expected, source)
    validate_state_dict(model, weights, file)
    state_dict = {
        key: weights[key].to(value.dtype, copy=True).contiguous() for key, value in expected.items()
    }
    class_names = _resolve_class_names(classes, class_count)
    write_checkpoint(create_checkpoint(state_dict, cfg.to_dict(), class_names), out)
    print_message(f"Converted all {len(torch_file.state_dict)} tensors. Wrote {out}")


def _read_model_config(name: str) -> Config:
    cfg = load_config(name)
    if "type" not in cfg.get("model", {}).get("bbox_head", {}):
        raise UserError(f"{name} has no model.bbox_head.type, so it is not an FCOS config.")
    return cfg


def _parse_meta_config(text: str | None) -> dict[str, Any] | None:
    try:
        config = parse_config_source(text or "")
    except ValueError as error:
        print_message(f"The config in the file's meta is not readable as data ({error}).")
        return None
    return config if isinstance(config.get("model"), dict) else None


def _build_config(
    source: str,
    weights: Mapping[str, Tensor],
    mmdet_config: Mapping[str, Any] | None,
    stored_normalization: Options,
) -> Config:
    inferred = infer_settings(weights)
    recorded = dict(stored_normalization)
    if mmdet_config is not None:
        recorded |= convert_mmdet_config(mmdet_config, inferred["model.bbox_head.strides"])
    options = get_source_defaults(source, weights, inferred) | recorded
    print_message("Settings that tensor shapes do not show (--config gives others):")
    for key, value in options.items():
        print_message(f"  {key} = {value!r}" + ("" if key in recorded else f"  ({source} default)"))
    if "model.bbox_head.norm_cfg" in inferred:  # the head has no GroupNorm
        options.pop("model.bbox_head.norm_cfg.num_groups", None)
    cfg = load_config(BASELINE_CONFIG)
    cfg.merge_from_dict(inferred | options)
    return cfg


def _remove_unused_coco_rows(weights: dict[str, Tensor]) -> None:
    """torchvision's COCO models have a row for each category ID up to 90."""
    if all(weights[key].shape[:1] == (91,) for key in CLASS_ROWS):
        rows = [row for row in range(91) if row not in _UNUSED_COCO_IDS]
        weights.update({key: weights[key][rows] for key in CLASS_ROWS})
        print_message("Of the 91 class rows, the 80 whose index is a COCO category ID are kept.")


def _resolve_class_names(classes: Sequence[str] | None, class_count: int) -> list[str]:
    if classes is None:
        names = list(CocoDataset.METAINFO["classes"])
        if class_count != len(names):
            names = [f"class_{index}" for index in range(class_count)]
        print_message(
            f"The file has no class names; using {format_list(names, 3)}. --classes gives others."
        )
        return names
    names = validate_class_names(classes, ())
    if len(names) != class_count:
        raise UserError(
            f"The weights have {class_count} classes, but {len(names)} are named: "
            f"{format_list(names)}. Give {class_count} names with --classes."
        )
    return names


def _add_omitted_tensors(
    weights: dict[str, Tensor], expected: Mapping[str, Tensor], source: str
) -> None:
    """Add the tensors that `source` is known to omit, at their identity values."""
    towers = ("bbox_head.cls_convs", "bbox_head.reg_convs")
    omits_biases = source == "mmdet" and not any(f"{t}.0.conv.bias" in weights for t in towers)
    for key, value in expected.items():
        if key.startswith("bbox_head.scales.") and (key in weights or source == "torchvision"):
            weights[key] = weights.get(key, torch.ones(())).squeeze()
        is_tower_bias = key.startswith(towers) and key.endswith(".conv.bias")
        if (is_tower_bias and omits_biases) or key.endswith("num_batches_tracked"):
            weights.setdefault(key, torch.zeros((), dtype=value.dtype).expand(value.shape))
