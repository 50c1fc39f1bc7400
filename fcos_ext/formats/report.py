"""What `fcos check` shows of a dataset."""

import itertools
from collections.abc import Sequence

import numpy as np
from PIL import Image

from fcos_ext.formats import similarity
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.records import concatenate_splits
from fcos_ext.images.decode import read_image
from fcos_ext.images.draw import create_image_grid, draw_boxes
from fcos_ext.images.intensity import estimate_pixel_mapping

Table = tuple[list[str], list[list[object]]]

_TILE_SIZE = 480


def build_counts_table(dataset: Dataset) -> Table:
    """Return the header and rows of the image and box counts of each split of `dataset`."""
    splits = [dataset.get_split(name) for name in dataset.split_names]
    rows: list[list[object]] = [
        ["images", *(len(split) for split in splits)],
        ["images without boxes", *(int((np.diff(split.starts) == 0).sum()) for split in splits)],
        ["boxes", *(len(split.boxes) for split in splits)],
        ["crowd or difficult boxes", *(int(split.crowd.sum()) for split in splits)],
    ]
    return ["", *dataset.split_names], rows


def build_classes_table(dataset: Dataset) -> Table:
    """Return each class's box and image counts in `dataset`, and its sizes as sqrt(box area)."""
    splits = [dataset.get_split(name) for name in dataset.split_names]
    class_count = len(dataset.classes)
    columns = []
    for split in splits:
        pairs = np.unique(split.image_indices * class_count + split.labels)
        box_counts = np.bincount(split.labels, minlength=class_count)
        image_counts = np.bincount(pairs % class_count, minlength=class_count)
        columns.append(list(map("{} ({})".format, box_counts, image_counts, strict=True)))
    labels = np.concatenate([split.labels for split in splits])
    boxes = np.concatenate([split.boxes for split in splits])
    sizes = np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(1))[np.argsort(labels)]
    ranges = [
        f"{group.min():.0f} / {np.median(group):.0f} / {group.max():.0f}" if len(group) else "-"
        for group in np.split(sizes, np.bincount(labels, minlength=class_count).cumsum()[:-1])
    ]
    rows = [list(row) for row in zip(dataset.classes, *columns, ranges, strict=True)]
    headers = [f"{name} boxes\n(images)" for name in dataset.split_names]
    return ["class", *headers, "size in pixels\nmin / median / max"], rows


def report_split_issues(dataset: Dataset, splits: Sequence[str]) -> None:
    """Add to the diagnostics of `dataset` what would bias the scores of the named `splits`."""
    for first, second in itertools.combinations(splits, 2):
        _report_duplicates(dataset, first, second)
    if "val" in splits:
        val = dataset.get_split("val")
        scored = set(val.labels[~val.crowd].tolist())
        unscored = (name for label, name in enumerate(dataset.classes) if label not in scored)
        dataset.diagnostics.add("Classes with no val boxes, which get no AP", *unscored)


def _report_duplicates(dataset: Dataset, first: str, second: str) -> None:
    splits = [dataset.get_split(first), dataset.get_split(second)]
    names, both = splits[0].names + splits[1].names, concatenate_splits(splits)
    identical = similarity.group_by_digest(both)
    similar = similarity.merge_groups(identical, similarity.group_duplicates(both))
    similar = similarity.merge_groups(similar, similarity.group_roboflow_copies(names))
    reported = np.arange(len(both)) < len(splits[0])
    for groups, category in (
        (identical, f"Images in both {first} and {second}"),
        (similar, f"Images in {second} with a near-duplicate in {first}"),
    ):
        originals = similarity.find_first_members(groups)
        indices = np.flatnonzero((originals < len(splits[0])) & ~reported)
        reported[indices] = True
        pairs = ((names[index], names[originals[index]]) for index in indices)
        dataset.diagnostics.add(
            f"{category}, which inflates the {second} score",
            *(name if name == original else f"{name} (as {original})" for name, original in pairs),
        )


def draw_sample_sheet(dataset: Dataset, font: str | None = None, count: int = 16) -> Image.Image:
    """Draw labeled images from each split, with the pixel mapping that a new run would use.

    Args:
        dataset: the source of the images.
        font: a font file for the class names.
        count: the maximum number of images.
    """
    paths = [record.path for record in dataset.get_split(dataset.split_names[0])]
    pixel_mapping = estimate_pixel_mapping(paths)
    tiles = []
    for name in dataset.split_names:
        split = dataset.get_split(name)
        image_count = min(count // len(dataset.split_names) + (name == "train"), len(split))
        for index in np.linspace(0, len(split) - 1, image_count).astype(int):
            record = split[index]
            image = read_image(record.path, at_least=_TILE_SIZE, pixel_mapping=pixel_mapping)
            boxes = record.boxes * image.shape[1] / record.width
            tile = draw_boxes(
                image, boxes, record.labels, dataset.classes, longest_side=_TILE_SIZE, font=font
            )
            tiles.append(tile)
    return create_image_grid(tiles[:count], columns=4)
