"""YOLO text: a label file for each image."""

import posixpath
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from fcos_ext.errors import UserError
from fcos_ext.formats.pairing import get_unpaired_image_path, pair_labels
from fcos_ext.formats.raw import Category, RawDataset, RawImage, RawSplit
from fcos_ext.formats.records import Diagnostics
from fcos_ext.formats.tree import (
    IMAGE_WORDS,
    FileTree,
    get_stem,
    group_by_normalized_name,
    list_directory,
    normalize_name,
    parse_split_name,
    split_words,
)
from fcos_ext.formats.yolo_layout import Layout
from fcos_ext.formats.yolo_rows import RowParser

_NON_LABEL_WORDS = frozenset(["classes", "labels", "labelmap", "readme", "license", "notes"])


def read_dataset(layout: Layout, diagnostics: Diagnostics) -> RawDataset:
    """Read the labels of the images in `layout`, and add what is skipped to `diagnostics`."""
    get_tree = cache(lambda: FileTree(Path(layout.root)))
    finder, parser = _LabelFinder(), RowParser(layout, diagnostics)
    label_files = {
        path: label
        for paths in layout.images.values()
        for path in paths
        if (label := finder.find_label_file(path))
    }
    if not label_files:  # not Ultralytics' directory names
        candidates = [path for path in get_tree().list_files(".txt") if _may_be_label_file(path)]
        pairs = pair_labels(candidates, get_tree(), {})
        label_files = {path: label for label, path in pairs.items()}

    dataset = RawDataset("YOLO", {}, [Category(name) for name in layout.names.values()])
    used_labels, label_images = set(label_files.values()), dict[str, str]()
    for split, paths in layout.images.items():
        labels = {path: label_files.get(path) for path in sorted(set(paths))}
        if not any(labels.values()):
            if split in ("train", "val") or len(layout.images) == 1:
                raise UserError(
                    f"{layout.source}: no {split or 'listed'} image has a label file. For "
                    f"{next(iter(labels), 'images/a.jpg')}, it would be a .txt file of the same "
                    "name, beside it or with 'labels' for 'images' in its path."
                )
            diagnostics.add("Images in a directory without labels, skipped", *labels)
            continue
        raw = dataset.splits[split] = RawSplit(is_normalized=True)
        for path, label in labels.items():
            image = raw.add_image(RawImage(path, label or path))
            if label is None:
                diagnostics.add("Images without a label file, taken as background", path)
            elif (other := label_images.setdefault(label, path)) != path:
                raise UserError(f"{label} could be the labels of {other} or of {path}. Rename one.")
            else:
                parser.add_file(label, image, raw)
        # List files select the images, so a directory's other label files are not part of the data.
        for label in [] if layout.from_lists else _find_orphan_labels(labels, used_labels):
            image = raw.add_image(RawImage(get_unpaired_image_path(label, get_tree()), label))
            parser.add_file(label, image, raw)
    parser.resolve_ambiguous_rows()
    return dataset


class _LabelFinder:
    """Lists each directory once, so that names match in any letter case or percent-encoding."""

    def __init__(self) -> None:
        self._list_directory = cache(list_directory)
        self._list_labels = cache(self._index_labels)

    def _index_labels(self, image_directory: str) -> dict[str, list[str]]:
        """Index by name the files of the directories that may hold its labels, the best first."""
        parts, directories = image_directory.split("/"), []
        for index in reversed(range(len(parts))):
            if normalize_name(parts[index]) in IMAGE_WORDS:
                mirror = ["/".join(parts[:index])]
                for part in ("labels", *parts[index + 1 :]):
                    mirror = mirror and self._list_directory(mirror[0]).get(
                        normalize_name(part), []
                    )
                directories += mirror
        directories += [image_directory, *self._list_directory(image_directory).get("labels", [])]
        paths = (
            path
            for directory in directories
            for paths in self._list_directory(directory).values()
            for path in sorted(paths)
        )
        return group_by_normalized_name((unquote(posixpath.basename(path)), path) for path in paths)

    def find_label_file(self, image: str) -> str | None:
        name = f"{get_stem(image)}.txt"
        paths = self._list_labels(posixpath.dirname(image)).get(normalize_name(unquote(name)))
        if not paths:
            return None
        exact = f"{posixpath.dirname(paths[0])}/{name}"
        return exact if exact in paths else paths[0]


def _may_be_label_file(path: str) -> bool:
    stem = get_stem(path)
    return not parse_split_name(stem) and not _NON_LABEL_WORDS.intersection(split_words(stem))


def _find_orphan_labels(labels: dict[str, str | None], used_labels: set[str]) -> list[str]:
    """Return the files in a split's label directories that belong to no image."""
    directories = {
        posixpath.dirname(label): posixpath.dirname(label) != posixpath.dirname(image)
        for image, label in labels.items()
        if label is not None
    }
    return sorted(
        {
            path
            for directory, holds_only_labels in directories.items()
            for path in FileTree(Path(directory)).list_files(".txt")
            if path not in used_labels
            and (holds_only_labels or posixpath.dirname(path) == directory)
            and _may_be_label_file(path)
        }
    )
