"""Writing a dataset as it was read."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from fcos_ext.errors import UserError
from fcos_ext.files import write_json
from fcos_ext.formats.dataset import SPLITS, Dataset
from fcos_ext.formats.limits import read_head

_MARKER = "Written by fcos check --to-coco"


def xyxy_to_xywh(boxes: np.ndarray) -> np.ndarray:
    """Convert the (N, 4) `boxes` from corners to COCO's x, y, width, height."""
    return np.concatenate([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]], axis=1)


def reject_foreign_files(files: Iterable[Path], marker: str) -> None:
    """Raise if any of `files` exists without the text `marker` near its start."""
    for file in files:
        if file.exists() and marker.encode() not in read_head(file)[:200]:
            raise UserError(f"{file} exists, and we didn't write it. Choose another directory.")


def write_coco(dataset: Dataset, directory: Path) -> list[Path]:
    """Write each split of `dataset` as `directory`/SPLIT.json, and return the files."""
    files = {name: directory / f"{name}.json" for name in SPLITS}
    reject_foreign_files(files.values(), _MARKER)
    for name, file in files.items():
        if name in dataset.split_names:
            write_json(file, _build_document(dataset, name))
        else:  # left from another dataset, it would be read as this one's
            file.unlink(missing_ok=True)
    return [files[name] for name in dataset.split_names]


def _build_document(dataset: Dataset, name: str) -> dict[str, Any]:
    split = dataset.get_split(name)
    columns = zip(
        split.ids[split.image_indices].tolist(),
        np.array(dataset.category_ids)[split.labels].tolist(),
        xyxy_to_xywh(split.boxes).tolist(),
        split.areas.tolist(),
        split.crowd.astype(int).tolist(),
        strict=True,
    )
    return {
        "info": {"description": _MARKER, "image_root": split.root},
        "categories": [
            {"id": id_, "name": class_name}
            for id_, class_name in zip(dataset.category_ids, dataset.classes, strict=True)
        ],
        "images": [
            {
                "id": record.id,
                "file_name": record.name,
                "width": record.width,
                "height": record.height,
            }
            for record in split
        ],
        "annotations": [
            dict(
                id=number, image_id=image, category_id=category, bbox=box, area=area, iscrowd=crowd
            )
            for number, (image, category, box, area, crowd) in enumerate(columns, 1)
        ],
    }
