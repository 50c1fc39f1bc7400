"""Joining classes by name, never by position or id."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.raw import RawDataset
from fcos_ext.formats.records import Diagnostics

_INVISIBLE_CHARACTERS = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def clean_class_name(name: str) -> str:
    """Return `name` in NFC, with single plain spaces and without invisible characters."""
    return unicodedata.normalize("NFC", " ".join(name.translate(_INVISIBLE_CHARACTERS).split()))


def join_classes(raw: RawDataset, diagnostics: Diagnostics) -> tuple[list[str], dict[str, int]]:
    """Return the classes of `raw`, and the label of each name that its files use.

    Declared classes come first, in order, then the others by name. Each has its most frequent
    spelling. Joined spellings and dropped categories are added to `diagnostics`.
    """
    case_sensitive = _find_case_sensitive_names(raw)

    def get_key(name: str) -> str:
        name = clean_class_name(name)
        return name if name.casefold() in case_sensitive else name.casefold()

    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for category in raw.declared:
        spellings[get_key(category.name)][category.name] += 0
    declared = list(spellings)
    for split in raw.splits.values():
        counts = np.bincount(np.asarray(split.names), minlength=len(split.name_indices))
        for name, count in zip(split.name_indices, counts.tolist(), strict=True):
            spellings[get_key(name)][name] += count

    # Roboflow lists a parent category, sometimes under the same name as a real class.
    parents = {
        get_key(category.parent)
        for category in raw.declared
        if get_key(category.parent) != get_key(category.name)
    }
    classes: list[str] = []
    labels: dict[str, int] = {}
    for key in declared + sorted(spellings.keys() - set(declared)):
        name, *others = (spelling for spelling, _ in spellings[key].most_common())
        if key in parents and spellings[key].total() == 0:
            diagnostics.add("Supercategories without boxes, not classes", repr(name))
            continue
        labels.update(dict.fromkeys(spellings[key], len(classes)))
        classes.append(clean_class_name(name))
        if others:
            variants = ", ".join(map(repr, others))
            diagnostics.add("Spellings joined to one class", f"{variants} as {classes[-1]!r}")
        if key.casefold() in case_sensitive:
            diagnostics.add("Classes that differ only in case, but are declared separately", key)
    return classes, labels


def _find_case_sensitive_names(raw: RawDataset) -> set[str]:
    """Return the case-folded names that one file declares in several cases, such as K and k."""
    parents = {(item.source, item.parent) for item in raw.declared if item.parent != item.name}
    spellings = defaultdict(set)
    for category in raw.declared:
        if (category.source, category.name) not in parents:
            name = clean_class_name(category.name)
            spellings[category.source, name.casefold()].add(name)
    return {folded for (_, folded), names in spellings.items() if len(names) > 1}


def get_category_ids(raw: RawDataset, labels: dict[str, int]) -> list[int]:
    """Return the category ids of `raw` by label, which COCO's server needs; else 1, 2, ...

    `labels` maps each declared name to its label.
    """
    ids: dict[int, set[object]] = {label: set() for label in labels.values()}
    for category in raw.declared:
        if category.name in labels:
            ids[labels[category.name]].add(category.id)
    return ensure_unique_ids(
        [values.pop() if len(values) == 1 else None for values in ids.values()]
    )


def ensure_unique_ids(ids: Sequence[object]) -> list[int]:
    """Return `ids` if they are distinct integers that a float holds exactly, else 1, 2, ..."""
    integers = [value for value in ids if type(value) is int and 0 <= value < 2**53]
    return integers if len(set(integers)) == len(ids) else list(range(1, len(ids) + 1))


def find_class_indices(names: Sequence[str], classes: Sequence[str]) -> np.ndarray:
    """Return the index of each of `names` in `classes`, or -1.

    Case is ignored, except for a name that either list has in several cases.
    """
    sides = [[clean_class_name(name) for name in side] for side in (names, classes)]
    counts = [Counter(name.casefold() for name in set(side)) for side in sides]
    case_sensitive = {folded for side in counts for folded, count in side.items() if count > 1}
    name_keys, class_keys = (
        [name if name.casefold() in case_sensitive else name.casefold() for name in side]
        for side in sides
    )
    indices = {key: index for index, key in enumerate(class_keys)}
    return np.array([indices.get(key, -1) for key in name_keys], dtype=np.int64)


def validate_class_names(classes: object, in_data: Sequence[str]) -> list[str]:
    """Return a config's `classes`, which must be distinct names. Errors list `in_data`."""
    if isinstance(classes, str):
        raise UserError(
            f"The config's classes is the string {classes!r}, not a list. One class is written "
            f"({classes!r},), with a comma. The data's classes are: {format_list(in_data, 100)}."
        )
    if not isinstance(classes, Sequence) or not classes:
        raise UserError(f"The config's classes must list names, but is {classes!r}.")
    names = [str(name) for name in classes]
    counts = Counter(map(clean_class_name, names))
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise UserError(f"The config's classes repeat {format_list(repeated)}.")
    return names
