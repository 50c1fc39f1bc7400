"""Pascal VOC XML. Coordinates are read as 0-based box edges, as labeling tools write them."""

import math
import posixpath
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lxml import etree

from fcos_ext.errors import UserError
from fcos_ext.formats.limits import check_box_count, read_bytes, read_lines
from fcos_ext.formats.pairing import get_unpaired_image_path, pair_labels
from fcos_ext.formats.raw import (
    Box,
    Category,
    RawDataset,
    RawImage,
    RawSplit,
    compute_polygon_box,
    compute_rotated_box,
    parse_number,
)
from fcos_ext.formats.records import Diagnostics
from fcos_ext.formats.tree import (
    SPLIT_WORDS,
    FileTree,
    get_stem,
    get_user_directories,
    normalize_name,
    parse_split_name,
)


class _Annotation(NamedTuple):
    filename: str
    width: float
    height: float
    objects: list[tuple[str, Box | None, int, bool]]  # name, box, line, difficult


def read_dataset(
    files: Sequence[str], tree: FileTree, diagnostics: Diagnostics
) -> RawDataset | None:
    """Read the XML `files`, whose images are in `tree`. Return None if none is a VOC annotation.

    Skipped data is added to `diagnostics`.
    """
    parsed = {file: annotation for file in files if (annotation := _parse_file(file)) is not None}
    if not parsed:
        return None
    diagnostics.add("XML files that aren't VOC's, not read", *(f for f in files if f not in parsed))
    images = pair_labels(list(parsed), tree, {file: item.filename for file, item in parsed.items()})
    if len(files) > 1:
        labeled = set(images.values())
        directories = {posixpath.dirname(image) for image in labeled}
        unlabeled = (path for path in tree.images if path not in labeled)
        diagnostics.add(
            "Images without an XML file, skipped",
            *(path for path in unlabeled if posixpath.dirname(path) in directories),
        )

    dataset = RawDataset("Pascal VOC", {}, _read_label_map(tree))
    for split, members in _assign_splits(list(parsed), images, tree, diagnostics).items():
        raw = dataset.splits[split] = RawSplit()
        for file in members:
            item = parsed[file]
            path = images.get(file) or get_unpaired_image_path(file, tree)
            image = raw.add_image(RawImage(path, file, item.width, item.height))
            for name, box, line, difficult in item.objects:
                if box is None:
                    diagnostics.add(
                        "Objects without a box or polygon, dropped", f"{file} line {line}"
                    )
                    raw.dropped_box_count += 1
                else:
                    raw.add_box(image, name, box, line, difficult)
    return dataset


def _parse_file(file: str) -> _Annotation | None:
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    content = read_bytes(file)
    body = content.removeprefix(b"\xef\xbb\xbf").lstrip()  # XML allows nothing before <?xml
    skipped = content.count(b"\n", 0, len(content) - len(body))
    try:
        root = etree.fromstring(body, parser)
    except etree.XMLSyntaxError as error:
        line = (error.lineno or 1) + skipped
        raise UserError(f"{file} line {line}: not valid XML ({error.msg}).") from None
    if next(root.iter(etree.Entity), None) is not None:
        raise UserError(f"{file} uses XML entities, which are never expanded. Write them out.")
    if _get_tag(root) != "annotation":
        return None

    objects = []
    for element in _iterate_children(root, "object"):
        line = element.sourceline + skipped
        if not (name := _get_text(element, "name")):
            raise UserError(f"{file} line {line}: the object has no <name>.")
        difficult = _get_text(element, "difficult").lower() in ("1", "1.0", "true", "yes")
        objects.append((name, _parse_box(element, f"{file} line {line}"), line, difficult))
    check_box_count(len(objects), file)
    sides = [
        _get_text(size, key)
        for size in _iterate_children(root, "size")
        for key in ("width", "height")
    ]
    width, height = (
        parse_number(side, f"{file} <size>") if side[:1].isdigit() else 0
        for side in (sides or ["", ""])[:2]
    )
    filename = _get_text(root, "filename").replace("\\", "/").rpartition("/")[2]
    return _Annotation(filename, width, height, objects)


def _get_tag(element: Any) -> str:
    return element.tag.rpartition("}")[2].lower()


def _iterate_children(element: Any, tag: str) -> Iterator[Any]:
    """Direct children only: a <part> has a name and a box of its own."""
    return (child for child in element if _get_tag(child) == tag)


def _get_text(element: Any, tag: str) -> str:
    return next(((child.text or "").strip() for child in _iterate_children(element, tag)), "")


def _parse_box(element: Any, location: str) -> Box | None:
    def parse_fields(box: Any, *keys: str) -> list[float]:
        texts = {_get_tag(child): (child.text or "").strip() for child in box}
        return [parse_number(texts.get(key, ""), f"{location}, <{key}>") for key in keys]

    for box in _iterate_children(element, "bndbox"):
        x1, y1, x2, y2 = parse_fields(box, "xmin", "ymin", "xmax", "ymax")
        for attribute in element.iterfind("attributes/attribute[name='rotation']"):  # CVAT
            if degrees := parse_fields(attribute, "value")[0]:
                return compute_rotated_box((x1, y1, x2, y2), math.radians(degrees))
        return x1, y1, x2, y2
    for box in _iterate_children(element, "robndbox"):  # roLabelImg
        x, y, width, height, angle = parse_fields(box, "cx", "cy", "w", "h", "angle")
        corners = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        return compute_rotated_box(corners, angle)
    for polygon in _iterate_children(element, "polygon"):  # <x1>, <y1>, ... or <pt><x>, <y></pt>
        leaves = [
            leaf for leaf in polygon.iter() if _get_tag(leaf).rstrip("0123456789") in ("x", "y")
        ]
        if len(leaves) >= 6:
            return compute_polygon_box([parse_number(leaf.text or "", location) for leaf in leaves])
    return None


def _read_label_map(tree: FileTree) -> list[Category]:
    """The classes of CVAT's label map, which always adds a background."""
    files = [path for path in tree.list_files(".txt") if get_stem(path).lower() == "labelmap"]
    lines = (line for file in files for line in read_lines(file) if line and line[0] != "#")
    names = (line.rsplit(":", 3)[0] for line in lines)
    return [Category(name) for name in names if normalize_name(name) not in ("background", "")]


def _assign_splits(
    files: Sequence[str], images: dict[str, str], tree: FileTree, diagnostics: Diagnostics
) -> dict[str | None, list[str]]:
    """Assign by the lists in ImageSets/Main if there are any, else by directory name."""
    lists: dict[str, dict[str, str]] = {}
    for path in tree.list_files(".txt") if len(files) > 1 else ():
        directory = posixpath.dirname(path)
        devkit, separator, below = normalize_name(f"{directory}/").rpartition("/imagesets/")
        is_list = below in ("main/", "") if separator else directory == tree.root
        if is_list and (
            parse_split_name(get_stem(path)) or normalize_name(get_stem(path)) in SPLIT_WORDS
        ):
            devkit_root = (
                "/".join(path.split("/")[: devkit.count("/") + 1]) if separator else directory
            )
            lists.setdefault(devkit_root, {})[path] = parse_split_name(get_stem(path)) or "train"

    splits: dict[str | None, list[str]] = {}
    unlisted = dict.fromkeys(files)
    for devkit_root, list_splits in lists.items():
        devkit_files = [file for file in files if file.startswith(f"{devkit_root}/")]
        members = {
            path: _read_image_set(path, devkit_files, devkit_root, diagnostics)
            for path in list_splits
        }
        val_files = {f for path, s in list_splits.items() if s == "val" for f in members[path]}
        has_train = any(normalize_name(get_stem(path)) == "train" for path in list_splits)
        for path, split in list_splits.items():
            if normalize_name(get_stem(path)) == "trainval":
                members[path] = (
                    [] if has_train else [f for f in members[path] if f not in val_files]
                )
            splits.setdefault(split, []).extend(members[path])
            for file in members[path]:
                unlisted.pop(file, None)

    directory_splits = {
        file: tree.infer_split(file) or tree.infer_split(images.get(file, "")) for file in unlisted
    }
    has_train_list = bool(splits.get("train"))
    for file, directory_split in directory_splits.items():
        if has_train_list:
            diagnostics.add("Labeled images that are in no list, skipped", file)
        else:
            splits.setdefault(directory_split, []).append(file)
    return {split: list(dict.fromkeys(members)) for split, members in splits.items() if members}


def _read_image_set(
    path: str, files: Sequence[str], devkit_root: str, diagnostics: Diagnostics
) -> list[str]:
    """The XML files that a list names, by stem, by image name or by path."""
    by_key: dict[str, list[str]] = {}
    for file in files:
        below = "/".join(
            [*get_user_directories(file.removeprefix(f"{devkit_root}/")), get_stem(file)]
        )
        for key in {normalize_name(below), normalize_name(get_stem(file))}:
            by_key.setdefault(key, []).append(file)

    members, missing = [], []
    for number, line in enumerate(read_lines(path), 1):
        entry = line.replace("\\", "/")
        directories = get_user_directories(entry)
        keys = [
            entry,
            "/".join([*directories, get_stem(entry)]),
            get_stem(entry),
            get_stem(entry.split(" ")[0]),
        ]
        matches = next(
            (by_key[normalize_name(key)] for key in keys if normalize_name(key) in by_key), []
        )
        if len(matches) > 1:
            matches = [
                f
                for f in matches
                if get_user_directories(f.removeprefix(f"{devkit_root}/")) == directories
            ] or matches
        if len(matches) > 1:
            raise UserError(
                f"{path} line {number}: {line!r} could be {matches[0]} or {matches[1]}."
            )
        members += matches
        if line and not matches:
            missing.append(f"{line} ({path} line {number})")
    labels_may_be_withheld = parse_split_name(get_stem(path)) == "test"  # as in VOC2012
    if len(missing) > len(members) and not labels_may_be_withheld:
        raise UserError(f"Most images of {path} have no XML file, such as {missing[0]}.")
    diagnostics.add("Listed images without an XML file, dropped", *missing)
    return members
