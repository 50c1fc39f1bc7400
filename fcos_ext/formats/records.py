"""The types that every format is read into."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fcos_ext.errors import format_list


class Record(NamedTuple):
    """One image. Its size and boxes are in the EXIF-oriented frame."""

    id: int
    name: str  # the path below the split's image directory
    path: str
    width: int
    height: int
    boxes: np.ndarray  # (B, 4) xyxy pixels
    labels: np.ndarray  # (B,) index into the dataset's classes
    crowd: np.ndarray  # (B,) crowd or `difficult`: ignored in scoring
    areas: np.ndarray  # (B,) as a COCO file gives it, else the box's

    def remap_labels(self, new_labels: np.ndarray) -> Record:
        """Return the record with label k replaced by `new_labels[k]`; -1 removes the box."""
        mask = new_labels[self.labels] >= 0
        return self._replace(
            boxes=self.boxes[mask],
            labels=new_labels[self.labels[mask]],
            crowd=self.crowd[mask],
            areas=self.areas[mask],
        )


@dataclass(frozen=True, eq=False)
class Split:
    """A sequence of records, kept in columns: compact, and shared with forked data workers."""

    root: str
    names: list[str]
    ids: np.ndarray
    sizes: np.ndarray  # (images, 2) width and height
    digests: np.ndarray  # of the image files' bytes; 0 where they weren't read
    thumbnails: np.ndarray  # (images, 16, 16) gray; 0 where the files weren't read
    image_indices: np.ndarray  # for each box, ascending
    boxes: np.ndarray
    labels: np.ndarray
    crowd: np.ndarray
    areas: np.ndarray
    source_fingerprint: str = ""  # set by `drop_repeated_boxes`

    @cached_property
    def starts(self) -> np.ndarray:
        return np.searchsorted(self.image_indices, np.arange(len(self) + 1))

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, index: int) -> Record:
        name, box_range = self.names[index], slice(self.starts[index], self.starts[index + 1])
        width, height = self.sizes[index].tolist()
        columns = (
            self.boxes[box_range],
            self.labels[box_range],
            self.crowd[box_range],
            self.areas[box_range],
        )
        path = os.path.join(self.root, name)
        return Record(int(self.ids[index]), name, path, width, height, *columns)

    def __iter__(self) -> Iterator[Record]:
        return map(self.__getitem__, range(len(self)))

    def select(self, images: np.ndarray, boxes: np.ndarray | bool = True) -> Split:
        """Return the part that is in the mask `images` and in the mask `boxes`."""
        return self._select_rows(np.flatnonzero(images), images[self.image_indices] & boxes)

    def reorder_images(self, order: np.ndarray) -> Split:
        """Return the split whose image k is image `order[k]` of this one."""
        return self._select_rows(
            order, np.argsort(np.argsort(order)[self.image_indices], kind="stable")
        )

    def _select_rows(self, images: np.ndarray, boxes: np.ndarray) -> Split:
        new_indices = np.zeros(len(self), np.int64)
        new_indices[images] = np.arange(len(images))
        return Split(
            self.root,
            [self.names[index] for index in images],
            self.ids[images],
            self.sizes[images],
            self.digests[images],
            self.thumbnails[images],
            new_indices[self.image_indices[boxes]],
            self.boxes[boxes],
            self.labels[boxes],
            self.crowd[boxes],
            self.areas[boxes],
        )

    def find_repeated_boxes(self) -> np.ndarray:
        """Return a mask of the boxes whose image, class and corners equal an earlier box's."""
        rows = np.column_stack([self.boxes, self.crowd, self.labels, self.image_indices])
        order = np.lexsort(rows.T)
        rows, repeated = rows[order], np.zeros(len(rows), bool)
        repeated[order[1:]] = (rows[1:] == rows[:-1]).all(1)
        return repeated

    def drop_repeated_boxes(self) -> Split:
        """Return the split with each box once. It keeps the fingerprint, which runs resume by."""
        if not (repeated := self.find_repeated_boxes()).any():
            return self
        split = self.select(np.ones(len(self), bool), ~repeated)
        return replace(split, source_fingerprint=self.compute_fingerprint())

    def compute_fingerprint(self) -> str:
        """Return a hash of the images and labels, which is independent of their paths."""
        digest = hashlib.sha256()
        for column in (
            self.digests,
            self.sizes,
            self.image_indices,
            self.boxes,
            self.labels,
            self.crowd,
        ):
            digest.update(column.tobytes())
        return self.source_fingerprint or digest.hexdigest()[:16]


def concatenate_splits(splits: Sequence[Split]) -> Split:
    """Return `splits` as one, whose images are renumbered and named from their common directory."""
    if len(splits) == 1:
        return splits[0]
    root = os.path.commonpath([split.root for split in splits])
    prefix = root.rstrip("/") + "/"
    paths = [os.path.join(split.root, name) for split in splits for name in split.names]
    offsets = np.cumsum([0, *map(len, splits)])
    columns: dict[str, Any] = {
        field.name: np.concatenate([getattr(split, field.name) for split in splits])
        for field in fields(Split)
        if field.name not in ("root", "names", "source_fingerprint")
    }
    columns["ids"] = np.arange(1, len(paths) + 1)
    columns["image_indices"] += np.repeat(offsets[:-1], [len(split.boxes) for split in splits])
    return Split(root, [path.removeprefix(prefix) for path in paths], **columns)


class Diagnostics:
    """Each repair, drop and choice made in reading, as locations by category."""

    def __init__(self) -> None:
        self.locations: dict[str, dict[str, None]] = defaultdict(dict)  # in order, each once

    def add(self, category: str, *locations: str) -> None:
        """Record `locations` under `category`, which is a phrase for the user."""
        if locations:
            self.locations[category].update(dict.fromkeys(locations))

    def format_lines(self, max_count: int) -> Sequence[str]:
        """Return a line for each category, with at most `max_count` of its locations."""
        return [
            f"{category} ({len(locations)}): {format_list(list(locations), max_count)}"
            for category, locations in self.locations.items()
        ]
