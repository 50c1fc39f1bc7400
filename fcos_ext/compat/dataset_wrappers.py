"""Dataset wrappers hide their datasets' attributes, and `ConcatDataset.metainfo` can be a list."""

from collections.abc import Mapping, Sequence
from typing import Any

from fcos_ext.errors import UserError, format_list


def list_leaf_datasets(dataset: Any) -> list[Any]:
    """Return the datasets inside any nesting of wrappers, or `dataset` itself if it is none."""
    attributes = vars(dataset)
    children = attributes.get("datasets") or [
        attributes[name] for name in ("dataset", "_dataset") if name in attributes
    ]
    return [leaf for child in children for leaf in list_leaf_datasets(child)] or [dataset]


def merge_metainfo(metainfo: Mapping[str, Any] | Sequence[Any]) -> dict[str, Any]:
    """Return one dict for `metainfo`, which is a list where concatenated datasets differ."""
    if isinstance(metainfo, Mapping):
        return dict(metainfo)
    parts = [merge_metainfo(part) for part in metainfo]
    merged = parts[0]
    for part in parts[1:]:
        if list(part["classes"]) != list(merged["classes"]):
            raise UserError(
                f"The datasets of a ConcatDataset have different classes: "
                f"{format_list(merged['classes'])} and {format_list(part['classes'])}. "
                "Give each of them the same metainfo.classes."
            )
        if "category_ids" in part and "category_ids" in merged:
            pairs = zip(merged["category_ids"], part["category_ids"], strict=True)
            merged["category_ids"] = [second if first is None else first for first, second in pairs]
            merged["detection_cap"] = max(merged["detection_cap"], part["detection_cap"])
    return merged
