"""COCO JSON."""

import json
import posixpath
import re
from collections.abc import Sequence
from typing import Any

from fcos_ext.errors import UserError
from fcos_ext.formats.coco_boxes import (
    ImageIndex,
    add_boxes,
    drop_segmentation,
    parse_id,
    parse_size,
)
from fcos_ext.formats.coco_images import find_images
from fcos_ext.formats.limits import MAX_JSON_BYTES, read_bytes, read_head
from fcos_ext.formats.raw import Category, RawDataset, RawImage, RawSplit
from fcos_ext.formats.records import Diagnostics
from fcos_ext.formats.tree import (
    SPLIT_WORDS,
    FileTree,
    get_stem,
    normalize_name,
    parse_split_name,
    split_words,
)
from fcos_ext.formats.unsupported import describe_unsupported_file

_OTHER_TASKS = ("captions", "person_keypoints", "stuff", "panoptic", "image_info")
_TOP_LEVEL_KEY = re.compile(rb'"(images|annotations|supercategory)"\s*:')
_COCO_ONLY_KEY = re.compile(rb'"(category_id|file_name|supercategory)"\s*:')


def find_files(tree: FileTree) -> list[str]:
    """Return the files in `tree` that are COCO by their name or head, even if they are damaged."""

    def is_coco_file(path: str) -> bool:
        name = get_stem(path).lower()
        if name.startswith(_OTHER_TASKS):
            return False
        if name.startswith("instances") or name.endswith(".coco"):
            return True
        head = read_head(path)
        if not _COCO_ONLY_KEY.search(head) and describe_unsupported_file(path):
            return False
        return bool(parse_split_name(name) or _TOP_LEVEL_KEY.search(head))

    files = tree.list_files(".json")
    keypoint_files = (path for path in files if get_stem(path).startswith("person_keypoints"))
    return [*filter(is_coco_file, files)] or [*keypoint_files]


def read_dataset(files: Sequence[str], tree: FileTree, diagnostics: Diagnostics) -> RawDataset:
    """Read the COCO `files`, whose images are in `tree`. Skipped data goes to `diagnostics`."""
    splits = {file: _infer_split(file, tree) for file in files}
    for file, split in list(splits.items()):
        is_redundant = (
            "trainval" in split_words(get_stem(file)) and [*splits.values()].count("train") > 1
        )
        if is_redundant or (split is None and "train" in splits.values()):
            diagnostics.add("Annotation files not read, since others name the splits", file)
            del splits[file]
    if None in splits.values() and any(splits.values()):  # "annotations.json" beside "val.json"
        splits = {file: split or "train" for file, split in splits.items()}

    dataset = RawDataset("COCO", {}, [])
    for file in sorted(splits, key=lambda file: splits[file] != "train"):
        document = _parse_file(file)
        categories = _parse_categories(document, file)
        dataset.declared.extend(categories.values())
        images = _add_images(document, file, splits[file], tree, dataset, diagnostics)
        if images:
            add_boxes(
                _get_objects(document, "annotations", file), file, images, categories, diagnostics
            )
    return dataset


def _infer_split(file: str, tree: FileTree) -> str | None:
    stem_splits = [SPLIT_WORDS[word] for word in split_words(get_stem(file)) if word in SPLIT_WORDS]
    directory = posixpath.basename(posixpath.dirname(file))
    return (
        parse_split_name(get_stem(file))
        or tree.infer_split(file)
        or [parse_split_name(directory), *stem_splits][-1]
    )


def _parse_file(file: str) -> dict[str, Any]:
    try:
        document = json.loads(read_bytes(file, MAX_JSON_BYTES), object_hook=drop_segmentation)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{file} line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "The file may be truncated; export it again."
        ) from None
    except UnicodeDecodeError:
        raise UserError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    except UserError:
        raise
    except (RecursionError, ValueError) as error:
        raise UserError(f"{file}: not valid JSON ({error}).") from None
    if not isinstance(document, dict) or not {"images", "categories"} <= document.keys():
        raise UserError(
            describe_unsupported_file(file)
            or f"{file} is not a COCO file: it needs 'images' and 'categories'."
        )
    return document


def _get_objects(document: dict[str, Any], key: str, file: str) -> list[dict[str, Any]]:
    items = document.get(key) or []
    if not isinstance(items, list) or not all(type(item) is dict for item in items):
        raise UserError(f"{file}: '{key}' must be a list of objects.")
    return items


def _parse_categories(document: dict[str, Any], file: str) -> dict[int | str, Category]:
    items = _get_objects(document, "categories", file)
    categories: dict[int | str, Category] = {}
    for number, item in enumerate(items, 1):
        name, key = item.get("name"), parse_id(item.get("id"))
        if not isinstance(name, str | int) or not str(name).strip() or item.get("id") is None:
            raise UserError(f"{file}: category {number} needs an id and a name.")
        category = Category(str(name), key, str(item.get("supercategory") or ""), file)
        other = categories.setdefault(key, category)
        if normalize_name(other.name) != normalize_name(category.name):
            raise UserError(f"{file}: category id {key} is both {other.name!r} and {name!r}.")
    return dict(sorted(categories.items(), key=lambda pair: (type(pair[0]) is str, pair[0])))


def _add_images(
    document: dict[str, Any],
    file: str,
    split: str | None,
    tree: FileTree,
    dataset: RawDataset,
    diagnostics: Diagnostics,
) -> ImageIndex:
    items = _get_objects(document, "images", file)
    names: list[Any] = [item.get("file_name") or item.get("coco_url") for item in items]
    for number, (item, name) in enumerate(zip(items, names, strict=True), 1):
        if not isinstance(name, str) or "\0" in name or item.get("id") is None:
            raise UserError(f"{file}: image {number} needs an id and a file_name.")
    info = document["info"] if isinstance(document.get("info"), dict) else {}
    # It records a photo's stored size, but its boxes are in the EXIF-oriented frame.
    is_label_studio = info.get("contributor") == "Label Studio"
    root, paths = find_images(names, file, split, tree, info.get("image_root"))
    splits = [split] * len(paths)
    if split is None and all(directory_splits := [tree.infer_split(path) for path in paths]):
        splits = directory_splits  # one file for train/ and val/
    for name in set(splits):
        raw = dataset.splits.setdefault(name, RawSplit(location_unit="annotation"))
        raw.root = None if raw.images and raw.root != root else root

    split_images = {name: dataset.splits[name].images for name in set(splits)}
    image_indices = {
        image.path: index for images in split_images.values() for index, image in enumerate(images)
    }
    images_by_id: ImageIndex = {}
    for item, path, image_split in zip(items, paths, splits, strict=True):
        key, raw = parse_id(item["id"]), dataset.splits[image_split]
        if path not in image_indices:
            size = parse_size(item.get("width")), parse_size(item.get("height"))
            image_indices[path] = raw.add_image(RawImage(path, file, *size, key, is_label_studio))
        elif (other := raw.images[image_indices[path]].source) != file:
            raise UserError(
                f"{other} and {file} both label {path}. Remove one, or pass one as the data."
            )
        else:
            diagnostics.add("Images listed twice, joined", path)
        first_split, index = images_by_id.setdefault(key, (raw, image_indices[path]))
        if (first := first_split.images[index].path) != path:
            raise UserError(f"{file}: image id {key} is both {first} and {path}.")
    return images_by_id
