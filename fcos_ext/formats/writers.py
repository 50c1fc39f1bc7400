"""Writing images and their detections as a dataset, one image at a time.

The layouts are those that CVAT and Label Studio's converter import. All images go into one
directory, because the converter doesn't descend into subdirectories.
"""

import itertools
import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, Self, TextIO

import numpy as np
import yaml
from lxml import etree
from lxml.builder import E
from PIL import Image

from fcos_ext.errors import UserError
from fcos_ext.formats.tree import normalize_name
from fcos_ext.images.decode import SUFFIXES, read_image

# CVAT and browsers don't decode these.
_TRANSCODED_SUFFIXES = frozenset([".heic", ".heif", ".hif"])


class _Detection(NamedTuple):
    box: list[float]  # xyxy pixels
    label: int
    score: float


class DatasetWriter:
    """A context manager, made by `create_dataset_writer`. Closing it completes the dataset."""

    image_directory: str

    def __init__(self, directory: Path, classes: Sequence[str]) -> None:
        self.directory, self.classes = directory, [" ".join(name.split()) for name in classes]
        self.image_count = 0
        self._stems: set[str] = set()
        self._counters: dict[str, Iterator[int]] = defaultdict(lambda: itertools.count(2))
        self._streams = ExitStack()
        (directory / self.image_directory).mkdir(parents=True)
        self._write_header()

    def add_image(
        self,
        path: str | Path,
        size: tuple[int, int],
        boxes: np.ndarray,
        labels: np.ndarray,
        scores: np.ndarray,
        *,
        pixels: np.ndarray | None = None,
    ) -> Path:
        """Copy an image into the dataset, write its labels, and return the copy's path.

        Args:
            path: the image file. A name that is already taken gets a number.
            size: (width, height) of the upright image.
            boxes: (N, 4) xyxy pixels in the upright image.
            labels: (N,) indices into `classes`.
            scores: (N,) confidences. Only COCO stores them.
            pixels: RGB uint8 to save as a JPEG, for a video frame; `path` then only names it.
        """
        path, suffix = Path(path), Path(path).suffix.lower()
        if pixels is None and suffix not in SUFFIXES - _TRANSCODED_SUFFIXES:
            pixels = read_image(path)
        name = self._reserve_stem(path.stem) + (suffix if pixels is None else ".jpg")
        target = self.directory / self.image_directory / name
        with target.open("xb") as stream:
            if pixels is not None:
                Image.fromarray(pixels).save(stream, "JPEG", quality=95)
            else:
                with path.open("rb") as source:
                    shutil.copyfileobj(source, stream)
        corners = np.asarray(boxes, float).reshape(-1, 4).clip(0, np.tile(size, 2)).round(2)
        detections = [
            _Detection(box.tolist(), int(label), float(score))
            for box, label, score in zip(corners, labels, scores, strict=True)
            if (box[2:] > box[:2]).all()
        ]
        self.image_count += 1
        self._write_labels(target, int(size[0]), int(size[1]), detections)
        return target

    def close(self) -> None:
        """Complete the dataset with the images added so far."""
        self._streams.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _reserve_stem(self, stem: str) -> str:
        """Return a printable, visible stem that is unique on a case-insensitive file system."""
        stem = "".join(char if char.isprintable() and char != "\\" else "_" for char in stem)
        stem = unique = stem.lstrip(". ").rstrip() or "image"
        while normalize_name(unique) in self._stems:
            unique = f"{stem}-{next(self._counters[stem])}"
        self._stems.add(normalize_name(unique))
        return unique

    def _create_file(self, name: str) -> TextIO:
        (self.directory / name).parent.mkdir(parents=True, exist_ok=True)
        return (self.directory / name).open("x", encoding="utf-8", newline="\n")

    def _write_file(self, name: str, text: str) -> None:
        with self._create_file(name) as stream:
            stream.write(text)

    def _write_header(self) -> None:
        raise NotImplementedError

    def _write_labels(
        self, image: Path, width: int, height: int, detections: list[_Detection]
    ) -> None:
        raise NotImplementedError


class _CocoWriter(DatasetWriter):
    image_directory = "images/train"

    def _write_header(self) -> None:
        self._annotation_count = 0
        self._file = self._streams.enter_context(
            self._create_file("annotations/instances_train.json")
        )
        # The annotations follow the images in the file, so they are spooled until `close`.
        self._spool = self._streams.enter_context(tempfile.TemporaryFile("w+", dir=self.directory))  # noqa: SIM115
        self._streams.callback(self._write_footer)
        categories = [
            dict(id=label + 1, name=name, supercategory="")
            for label, name in enumerate(self.classes)
        ]
        self._file.write(
            f'{{"info": {{}}, "licenses": [], "categories": {json.dumps(categories)}, "images": ['
        )

    def _write_labels(
        self, image: Path, width: int, height: int, detections: list[_Detection]
    ) -> None:
        entry = dict(id=self.image_count, file_name=image.name, width=width, height=height)
        self._file.write("," * (self.image_count > 1) + "\n" + json.dumps(entry))
        for (x1, y1, x2, y2), label, score in detections:
            self._annotation_count += 1
            annotation = dict(
                id=self._annotation_count,
                image_id=self.image_count,
                category_id=label + 1,
                bbox=[x1, y1, round(x2 - x1, 2), round(y2 - y1, 2)],
                area=round((x2 - x1) * (y2 - y1), 4),
                iscrowd=0,
                segmentation=[],
                score=round(score, 4),
            )
            self._spool.write("," * (self._annotation_count > 1) + "\n" + json.dumps(annotation))

    def _write_footer(self) -> None:
        self._file.write('\n], "annotations": [')
        self._spool.seek(0)
        shutil.copyfileobj(self._spool, self._file)
        self._file.write("\n]}\n")


class _YoloWriter(DatasetWriter):
    """CVAT imports the whole directory. Label Studio's converter takes `train`."""

    image_directory = "train/images"

    def _write_header(self) -> None:
        document = dict(train=self.image_directory, names=dict(enumerate(self.classes)))
        self._write_file("data.yaml", yaml.safe_dump(document, allow_unicode=True, sort_keys=False))
        self._write_file("train/classes.txt", "".join(f"{name}\n" for name in self.classes))

    def _write_labels(
        self, image: Path, width: int, height: int, detections: list[_Detection]
    ) -> None:
        rows = (
            f"{label} {(x1 + x2) / 2 / width:.7f} {(y1 + y2) / 2 / height:.7f} "
            f"{(x2 - x1) / width:.7f} {(y2 - y1) / height:.7f}\n"
            for (x1, y1, x2, y2), label, _ in detections
        )
        self._write_file(f"train/labels/{image.stem}.txt", "".join(rows))


class _VocWriter(DatasetWriter):
    image_directory = "JPEGImages"

    def _write_header(self) -> None:
        names = dict.fromkeys(["background", *self.classes])
        rows = "".join(f"{name}:::\n" for name in names)
        self._write_file("labelmap.txt", f"# label:color_rgb:parts:actions\n{rows}")
        self._image_set = self._streams.enter_context(self._create_file("ImageSets/Main/train.txt"))

    def _write_labels(
        self, image: Path, width: int, height: int, detections: list[_Detection]
    ) -> None:
        root = E.annotation(
            E.filename(image.name), E.size(E.width(str(width)), E.height(str(height)), E.depth("3"))
        )
        for box, label, _ in detections:
            corners = map(E, ("xmin", "ymin", "xmax", "ymax"), map(str, box), strict=True)
            root.append(E.object(E.name(self.classes[label]), E.difficult("0"), E.bndbox(*corners)))
        text = etree.tostring(root, encoding="unicode", pretty_print=True)
        self._write_file(f"Annotations/{image.stem}.xml", text)
        self._image_set.write(f"{image.stem}\n")


_WRITERS = {"coco": _CocoWriter, "yolo": _YoloWriter, "voc": _VocWriter}
DATASET_FORMATS = tuple(_WRITERS)


def create_dataset_writer(
    directory: str | Path, dataset_format: str, classes: Sequence[str]
) -> DatasetWriter:
    """Start a dataset that has one split, train.

    Args:
        directory: where to write it. It must be new or empty, so that nothing is overwritten and
            no other file is read as part of the dataset.
        dataset_format: one of `DATASET_FORMATS`.
        classes: the class names, by label.
    """
    directory = Path(directory)
    if dataset_format not in _WRITERS:
        raise UserError(f"The dataset format must be one of {DATASET_FORMATS}: {dataset_format!r}.")
    if directory.exists() and (not directory.is_dir() or any(directory.iterdir())):
        raise UserError(f"{directory} already has content. Choose a new or empty directory.")
    return _WRITERS[dataset_format](directory, classes)
