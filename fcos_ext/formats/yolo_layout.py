"""A YOLO dataset's classes and splits, from Ultralytics' YAML or from a list of names."""

import os
import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from fcos_ext.errors import UserError
from fcos_ext.formats.limits import MAX_YAML_BYTES, read_bytes, read_lines
from fcos_ext.formats.records import Diagnostics
from fcos_ext.formats.tree import (
    SPLIT_WORDS,
    FileTree,
    get_stem,
    list_directory,
    normalize_name,
    parse_split_name,
)
from fcos_ext.images.decode import SUFFIXES

_NULLS = ("", "~", "null", "Null", "NULL", "None")

_Listing = Callable[[str], dict[str, list[str]]]  # `list_directory`, which may be cached


class Layout(NamedTuple):
    source: str  # the file that names the classes
    root: str  # the dataset's directory
    names: dict[int, str]
    images: dict[str | None, list[str]]
    from_lists: bool  # list files choose the images, not directories
    has_keypoints: bool = False


def find_yaml(tree: FileTree) -> str | None:
    """Return the shallowest YAML file in `tree` that describes a dataset, if any."""

    def is_dataset_yaml(path: str) -> bool:
        content = read_bytes(path, MAX_YAML_BYTES).replace(b"\0", b"").lower()
        return get_stem(path).lower() in ("data", "dataset") or (
            b"names" in content and b"train" in content
        )

    candidates = sorted(
        filter(is_dataset_yaml, tree.list_files(".yaml", ".yml")), key=lambda p: p.count("/")
    )
    shallowest = [path for path in candidates if path.count("/") == candidates[0].count("/")]
    if len(shallowest) > 1:
        raise UserError(
            f"{shallowest[0]} and {shallowest[1]} both describe a dataset. Pass one as the data."
        )
    return shallowest[0] if shallowest else None


def find_name_lists(tree: FileTree) -> list[str]:
    """Return the class lists in `tree`: `classes.txt`, and Darknet's and CVAT's `obj.names`."""
    lists = [path for path in tree.list_files(".txt") if get_stem(path).lower() == "classes"]
    return lists + tree.list_files(".names", ".labels")


def read_name_list_layout(files: list[str], tree: FileTree) -> Layout:
    """Read the class lists `files`. Splits come from the list files or directories in `tree`."""
    names = _read_names(files[0])
    for other in files[1:]:
        if [*map(normalize_name, _read_names(other).values())] != [
            *map(normalize_name, names.values())
        ]:
            raise UserError(f"{files[0]} and {other} list different classes. Make them the same.")
    images: dict[str | None, list[str]] = {}
    for path in tree.list_files(".txt"):
        split = parse_split_name(get_stem(path))
        is_at_top = posixpath.dirname(path) in (tree.root, posixpath.dirname(files[0]))
        if (
            split
            and is_at_top
            and normalize_name(get_stem(path)) != "trainval"
            and _is_image_list(path)
        ):
            images.setdefault(split, []).extend(_read_image_list(path, [tree.root]))
    return Layout(files[0], tree.root, names, images or _group_by_split(tree), bool(images))


def _group_by_split(tree: FileTree) -> dict[str | None, list[str]]:
    images: dict[str | None, list[str]] = {}
    for image in tree.images:
        images.setdefault(tree.infer_split(image), []).append(image)
    return images


def read_yaml_layout(file: str, diagnostics: Diagnostics) -> Layout:
    """Read the YAML `file`, and add its splits without images to `diagnostics`."""
    document = _load_yaml(file)
    directory = posixpath.dirname(file)
    bases = [directory]
    if isinstance(recorded_root := document.get("path"), str) and recorded_root not in _NULLS:
        # It is relative to Ultralytics' datasets directory, and often from another machine.
        recorded_root = recorded_root.replace("\\", "/")
        roots = [
            posixpath.join(start, recorded_root)
            for start in (directory, posixpath.dirname(directory))
        ]
        bases = [roots[0], directory, roots[1]]

    images: dict[str | None, list[str]] = {}
    from_lists = False
    for key, value in document.items():
        entries = value if isinstance(value, list) else [value]
        for entry in entries if key in SPLIT_WORDS else ():
            if not isinstance(entry, str) or "\0" in entry:
                raise UserError(f"{file}: '{key}' must be a path or a list of paths.")
            if entry in _NULLS:
                continue
            path, split = _resolve_path(entry, bases, list_directory), SPLIT_WORDS[key]
            if path is None and split != "test" and entry != "../valid/images":
                raise UserError(f"{file}: '{key}: {entry}' doesn't exist, from {directory}.")
            if path is None:  # Roboflow always writes both, and users rename or move them
                paths = _group_by_split(FileTree(Path(directory))).get(split, [])
            elif os.path.isdir(path):
                paths = FileTree(Path(path)).images
            else:
                paths, from_lists = list(_read_image_list(path, bases)), True
            if paths:
                images.setdefault(split, []).extend(paths)
            elif split == "train" and len(entries) == 1:
                raise UserError(f"{file}: '{key}: {entry}' has no images.")
            else:
                diagnostics.add("Splits in the YAML that have no images", f"{key}: {entry}")
    if not SPLIT_WORDS.keys() & document.keys():  # supervision writes only the names
        images = _group_by_split(FileTree(Path(directory)))
    if not images:
        raise UserError(f"{file} names no images. It needs 'train:', with a directory or a list.")
    names = _parse_names(document, file)
    return Layout(file, directory, names, images, from_lists, "kpt_shape" in document)


def _load_yaml(file: str) -> dict[str, Any]:
    """Every value stays a string, so that classes named `no` or `007` keep their names."""
    content = read_bytes(file, MAX_YAML_BYTES)
    try:
        for event in yaml.parse(content, yaml.BaseLoader):
            if (tag := getattr(event, "tag", None)) and event.start_mark is not None:
                line = event.start_mark.line + 1
                raise UserError(f"{file} line {line}: YAML tags such as {tag} aren't read.")
        document = yaml.load(content, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        location = f"{file} line {mark.line + 1}" if mark else file
        raise UserError(
            f"{location}: not valid YAML ({getattr(error, 'problem', error)})."
        ) from None
    if not isinstance(document, dict):
        raise UserError(f"{file} must hold keys such as 'train:' and 'names:'.")
    return {normalize_name(key): value for key, value in document.items()}


def _parse_names(document: dict[str, Any], file: str) -> dict[int, str]:
    names, count = document.get("names"), document.get("nc")
    count = int(count) if isinstance(count, str) and _is_index(count) else None
    if names is None and count is not None:
        names = [f"class_{index}" for index in range(count)]
    if isinstance(names, list):
        names = {str(index): name for index, name in enumerate(names)}
    if not isinstance(names, dict) or not names:
        raise UserError(f"{file}: 'names' must list the classes, as in names: [cat, dog].")
    if not all(_is_index(key) and isinstance(n, str) and n.strip() for key, n in names.items()):
        raise UserError(f"{file}: each entry of 'names' must be a number and a name, as in 0: cat.")
    if count is not None and count != len(names):
        raise UserError(f"{file}: 'nc' is {count}, but 'names' lists {len(names)} classes.")
    return dict(sorted((int(key), name) for key, name in names.items()))


def _is_index(text: str) -> bool:
    return text.isdecimal() and len(text) <= 6


def _read_names(file: str) -> dict[int, str]:
    lines = read_lines(file)
    while lines and not lines[-1]:
        lines.pop()
    if not lines or "" in lines:
        raise UserError(
            f"{file} line {[*lines, ''].index('') + 1} is blank, so it is unclear which number "
            "each class has. Give one name on each line."
        )
    return dict(enumerate(lines))


def _resolve_path(entry: str, bases: list[str], listing: _Listing) -> str | None:
    """Resolve `entry` against `bases`, removing leading directories until it exists.

    That finds Roboflow's `../train/images`, Darknet's `data/...` and other machines' paths. The
    last directory that names a split, and an image's parent directory, are never removed.
    """
    parts = entry.replace("\\", "/").rstrip("/").split("/")
    is_image = posixpath.splitext(parts[-1])[1].lower() in SUFFIXES
    splits = [index for index, part in enumerate(parts) if parse_split_name(part)]
    last_start = max(min([len(parts) - 1 - is_image, *splits[-1:]]), 0)
    starts = list(range(last_start + 1))
    if parts[0] == "..":  # Roboflow means the YAML's own directory, so that is tried first
        starts[:2] = starts[1::-1]
    for start in starts:
        for base in bases:
            candidate = posixpath.normpath(posixpath.join(base, "/".join(parts[start:])))
            if path := _find_case_insensitive(candidate, base, listing):
                return path
    return None


def _find_case_insensitive(path: str, base: str, listing: _Listing) -> str | None:
    if os.path.exists(path):
        return path
    directory, name = posixpath.split(path)
    parent = (
        _find_case_insensitive(directory, base, listing) if path.startswith(f"{base}/") else None
    )
    return parent and min(listing(parent).get(normalize_name(name), []), default=None)


def _is_image_list(file: str) -> bool:
    """Distinguishes a split's list from the labels of an image named test.jpg."""
    return any(posixpath.splitext(line)[1].lower() in SUFFIXES for line in read_lines(file))


def _read_image_list(file: str, bases: list[str]) -> Iterator[str]:
    directory, listing = posixpath.dirname(file), cache(list_directory)
    for line in filter(None, read_lines(file)):
        if "\0" in line:
            raise UserError(f"{file} is not a list of images in UTF-8 text.")
        yield _resolve_path(line, [directory, *bases], listing) or posixpath.join(directory, line)
