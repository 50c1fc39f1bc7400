"""From one or more paths to a dataset's classes and splits."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.classes import find_class_indices, validate_class_names
from fcos_ext.formats.holdout import group_copies
from fcos_ext.formats.part import COCO_DETECTION_CAP, DatasetPart
from fcos_ext.formats.records import Diagnostics, Split, concatenate_splits
from fcos_ext.formats.similarity import find_first_members

__all__ = ["COCO_DETECTION_CAP", "SPLITS", "Dataset", "cache_datasets", "open_dataset"]

SPLITS = ("train", "val", "test")

type DataRoot = str | Path | Sequence[str | Path]


class Dataset:
    """All labels are parsed at once. A split's images are checked when it is first requested.

    Args:
        data_root: a dataset's directory, its YAML or one annotation file; or a list of them, which
            are joined by class name. Each keeps its own val split, or has one generated.
        check_images: False trusts the image sizes that the labels record, where they do.
        group_holdout: keep related images on one side of a generated val split. False assigns
            each image by its name alone.

    Attributes:
        paths: the absolute paths of `data_root`, each once.
        path, directory: the first of them, and its directory. They name the dataset's outputs.
    """

    def __init__(
        self, data_root: DataRoot, *, check_images: bool = True, group_holdout: bool = True
    ) -> None:
        self.paths = _resolve_paths(data_root)
        self.diagnostics = Diagnostics()
        self._parts = [
            DatasetPart(path, self.diagnostics, check_images, group_holdout) for path in self.paths
        ]
        self._group_holdout = group_holdout
        self._splits: dict[str, Split] = {}
        first, *others = self._parts
        self.path, self.directory = first.path, first.directory
        self.format = " + ".join(dict.fromkeys(part.format for part in self._parts))
        self.detection_cap = max(part.detection_cap for part in self._parts)
        self.split_names = [name for name in SPLITS if self._select_parts(name)]
        self.classes = list(first.classes)
        self._label_maps = {first: find_class_indices(first.classes, self.classes)}
        for part in others:
            labels = self._label_maps[part] = find_class_indices(part.classes, self.classes)
            for index in (labels < 0).nonzero()[0]:
                labels[index] = len(self.classes)
                self.classes.append(part.classes[index])
        self.category_ids = [*range(1, len(self.classes) + 1)] if others else first.category_ids
        for part, labels in self._label_maps.items():
            missing = sorted(set(range(len(self.classes))) - set(labels.tolist()))
            self.diagnostics.add(
                f"Classes that {part.path} lacks, so any such objects in it count as background",
                *(self.classes[label] for label in missing),
            )

    @property
    def data_root(self) -> str | list[str]:
        """The absolute path, or list of paths, to store in a config."""
        return str(self.path) if len(self.paths) == 1 else [str(path) for path in self.paths]

    @property
    def split_to_test(self) -> str:
        """`test` if it exists, else `val`; or `all` for unsplit directories named val or test."""
        if all(part.is_evaluation_set for part in self._parts):
            return "all"
        return "test" if "test" in self.split_names else "val"

    def contains_path(self, path: Path) -> bool:
        """Whether the directory `path` is a dataset's own, or lies among its images or labels."""
        path = path.resolve()
        for part in self._parts:
            roots = [part.path, *(Path(part.get_split(name).root) for name in part.split_names)]
            is_inside = any(path.is_relative_to(root.resolve()) for root in roots)
            if is_inside or path == part.directory.resolve():
                return True
        return False

    def get_model_classes(self, given: object, *, training: bool) -> list[str]:
        """Return a config's validated classes, or the dataset's.

        Args:
            given: the config's `classes`, or None.
            training: the dataset must have all of `given`; otherwise one is enough.
        """
        if given is None:
            return self.classes
        classes = validate_class_names(given, self.classes)
        declared = find_class_indices(classes, self.classes) >= 0
        if not (declared.all() if training else declared.any()):
            unknown = [name for name, known in zip(classes, declared, strict=True) if not known]
            raise UserError(
                f"{format_list(self.paths)} has no class named {format_list(unknown)}.\n"
                f"  The model's classes: {format_list(classes, 100)}\n"
                f"  The data's classes: {format_list(self.classes, 100)}"
            )
        return classes

    def get_split(self, name: str) -> Split:
        """Return the split `name`: train, val or test; or all, for a dataset without splits."""
        if name not in self._splits:
            parts = self._select_parts(name) or self._parts  # a part that lacks it raises
            generates_val = self._group_holdout and any(part.generates_val for part in parts)
            if name in ("train", "val") and len(self._parts) > 1 and generates_val:
                splits = self._join_train_and_val()
            else:
                splits = {name: concatenate_splits([self._relabel_split(p, name) for p in parts])}
            self._splits.update({key: split.drop_repeated_boxes() for key, split in splits.items()})
        return self._splits[name]

    def _relabel_split(self, part: DatasetPart, name: str) -> Split:
        split = part.get_split(name)
        return replace(split, labels=self._label_maps[part][split.labels])

    def _join_train_and_val(self) -> dict[str, Split]:
        """In a generated split, an image that another part has too follows that part's side."""
        keys = [(part, name) for name in ("train", "val") for part in self._select_parts(name)]
        splits = [self._relabel_split(*key) for key in keys]
        pool, sizes = concatenate_splits(splits), list(map(len, splits))
        in_val = np.repeat([name == "val" for _, name in keys], sizes)
        is_movable = np.repeat([part.generates_val for part, _ in keys], sizes)
        part_indices = np.repeat([self._parts.index(part) for part, _ in keys], sizes)
        order = np.lexsort((part_indices, is_movable))
        leaders = order[find_first_members(group_copies(pool)[order])][np.argsort(order)]
        follows = is_movable & (part_indices[leaders] != part_indices)
        in_val = np.where(follows, in_val[leaders], in_val)
        return dict(train=pool.select(~in_val), val=pool.select(in_val))

    def _select_parts(self, name: str) -> list[DatasetPart]:
        return [part for part in self._parts if name in part.split_names]


_cache: ContextVar[dict[tuple[object, ...], Dataset]] = ContextVar("dataset_cache")


@contextmanager
def cache_datasets() -> Iterator[None]:
    """In this context, `open_dataset` reads a dataset once: a run opens it for every split."""
    token = _cache.set(_cache.get({}))
    try:
        yield
    finally:
        _cache.reset(token)


def open_dataset(
    data_root: DataRoot, *, check_images: bool = True, group_holdout: bool = True
) -> Dataset:
    """Return `Dataset(data_root, check_images=..., group_holdout=...)`, cached if enabled."""
    cache, key = _cache.get({}), (*_resolve_paths(data_root), check_images, group_holdout)
    if key not in cache:
        cache[key] = Dataset(data_root, check_images=check_images, group_holdout=group_holdout)
    return cache[key]


def _resolve_paths(data_root: DataRoot) -> list[Path]:
    paths: Sequence[Any] = data_root if isinstance(data_root, list | tuple) else [data_root]
    if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
        raise UserError(f"data_root must be a path or a list of paths, but is {data_root!r}.")
    return [*dict.fromkeys(Path(os.path.abspath(os.path.expanduser(path))) for path in paths)]
