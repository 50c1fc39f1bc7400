"""How many planted label errors `fcos audit` ranks within the top 10% of a split's boxes.

    python -m benchmarks.audit CHECKPOINT DATA

A checkpoint that trained on DATA has not memorized the planted errors. To measure that case, write
the corrupted dataset with `--write DIR --seeds N`, train on DIR, and pass that checkpoint with
DATA and the same seed.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fcos_ext import Detector
from fcos_ext.formats.dataset import open_dataset
from fcos_ext.formats.records import Record
from fcos_ext.formats.writers import create_dataset_writer
from fcos_ext.images.detections import compute_areas
from fcos_ext.studies.audit.calibration import collect_evidence
from fcos_ext.studies.audit.overlaps import find_overlaps
from fcos_ext.studies.audit.predictions import MIN_SCORE, predict_records
from fcos_ext.studies.audit.ranking import LabelError, rank_label_errors
from fcos_ext.terminal import print_table

ERROR_FRACTION, REVIEW_FRACTION = 0.05, 0.1
# A quarter for each of four errors; spurious and duplicate boxes share one.
_TYPE_CYCLE = [
    *("wrong_class", "missing_box", "misplaced_box", "spurious_box"),
    *("wrong_class", "missing_box", "misplaced_box", "duplicate_box"),
]
_TYPES = list(dict.fromkeys(_TYPE_CYCLE))


class PlantedError(NamedTuple):
    image_index: int
    error_type: str
    box: np.ndarray  # as labeled, or the deleted box


def plant_errors(
    records: Sequence[Record], class_count: int, seed: int, fraction: float = ERROR_FRACTION
) -> tuple[list[Record], list[PlantedError]]:
    """Return `records` with `fraction` of their boxes corrupted, and the errors."""
    rng = np.random.default_rng(seed)
    objects = [(i, j) for i, record in enumerate(records) for j in np.flatnonzero(~record.crowd)]
    rows = [dict(enumerate(zip(r.boxes, r.labels, r.crowd, strict=True))) for r in records]
    types = [name for name in _TYPE_CYCLE if class_count > 1 or name != "wrong_class"]
    planted = []
    for count, choice in enumerate(rng.permutation(len(objects))[: round(fraction * len(objects))]):
        (image_index, row), error_type = objects[choice], types[count % len(types)]
        record, image_rows = records[image_index], rows[image_index]
        box, label = record.boxes[row], record.labels[row]
        match error_type:
            case "wrong_class":
                image_rows[row] = box, (label + rng.integers(1, class_count)) % class_count, False
            case "missing_box":
                del image_rows[row]
            case "misplaced_box":
                box = _perturb_box(box, record, rng, 0.3, 0.6)
                image_rows[row] = box, label, False
            case "duplicate_box":
                box = _perturb_box(box, record, rng, 0.7, 0.95)
                image_rows[len(record.boxes) + row] = box, label, False
            case "spurious_box":
                box = _place_box(box, record, rng)
                image_rows[len(record.boxes) + row] = box, label, False
        planted.append(PlantedError(image_index, error_type, box))

    corrupted = []
    for record, image_rows in zip(records, rows, strict=True):
        boxes, labels, crowd = ([row[i] for row in image_rows.values()] for i in range(3))
        box_array = np.array(boxes, float).reshape(-1, 4)
        corrupted.append(
            record._replace(
                boxes=box_array,
                labels=np.array(labels, np.int64),
                crowd=np.array(crowd, bool),
                areas=compute_areas(box_array),
            )
        )
    return corrupted, planted


def _compute_max_iou(box: np.ndarray, others: np.ndarray) -> float:
    return float(find_overlaps(box[None], others).iou.max(initial=0))


def _perturb_box(
    box: np.ndarray, record: Record, rng: np.random.Generator, min_iou: float, max_iou: float
) -> np.ndarray:
    """Shift and resize `box` until its IoU with the original is in the range."""
    center, size = (box[:2] + box[2:]) / 2, box[2:] - box[:2]
    while True:
        shift, log_scale = rng.normal(0, (1 - min_iou) / 3, (2, 2))
        corners = center + size * (shift + np.array([[-0.5], [0.5]]) * np.exp(log_scale))
        candidate = corners.clip(0, (record.width, record.height)).ravel()
        if min_iou <= _compute_max_iou(candidate, box[None]) <= max_iou:
            return candidate


def _place_box(box: np.ndarray, record: Record, rng: np.random.Generator) -> np.ndarray:
    """Return a box of the size of `box` at a random position, shrunk if it only fits on a label."""
    size = box[2:] - box[:2]
    while True:
        corner = rng.random(2) * ((record.width, record.height) - size)
        candidate = np.concatenate([corner, corner + size])
        if _compute_max_iou(candidate, record.boxes) < 0.3:
            return candidate
        size = size * 0.98


def count_found_errors(
    planted: Sequence[PlantedError], errors: Sequence[LabelError]
) -> Counter[str]:
    """Count by type the `planted` errors that a row of `errors` locates, at an IoU of 0.5."""
    boxes: dict[int, list] = {}
    for error in errors:
        boxes.setdefault(error.image_index, []).append(error.location)
    return Counter(
        error_type
        for index, error_type, box in planted
        if _compute_max_iou(box, np.array(boxes.get(index, [])).reshape(-1, 4)) >= 0.5
    )


def write_dataset(directory: Path, classes: Sequence[str], splits: dict[str, list[Record]]) -> None:
    """Write the records of each of `splits` as a COCO dataset in `directory`."""
    for name, records in splits.items():
        with create_dataset_writer(directory / name, "coco", classes) as writer:
            for record in records:
                boxes, labels = record.boxes[~record.crowd], record.labels[~record.crowd]
                size = record.width, record.height
                writer.add_image(record.path, size, boxes, labels, np.ones(len(boxes)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkpoint", nargs="?")
    parser.add_argument("data")
    parser.add_argument("--splits", nargs="+", default=["val", "train"])
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3, 4, 5])
    parser.add_argument("--write", type=Path, metavar="DIR", help="the first seed's dataset")
    args = parser.parse_args()
    data = open_dataset(args.data)
    class_count = len(data.classes)
    splits = {name: list(data.get_split(name)) for name in args.splits}
    if args.write:
        corrupted = {k: plant_errors(v, class_count, args.seeds[0])[0] for k, v in splits.items()}
        write_dataset(args.write, data.classes, corrupted)
        return
    if args.checkpoint is None:
        parser.error("give a checkpoint, or --write")

    detector, table = Detector(args.checkpoint, MIN_SCORE), []
    for name, records in splits.items():
        detections = predict_records(detector, records, data.classes)
        review_count = round(REVIEW_FRACTION * sum(len(record.boxes) for record in records))
        found: Counter[str] = Counter()
        total: Counter[str] = Counter()
        recalls = []
        for seed in args.seeds:
            corrupted_records, planted = plant_errors(records, class_count, seed)
            images = list(map(collect_evidence, corrupted_records, detections, strict=True))
            errors = rank_label_errors(images, class_count)
            counts = count_found_errors(planted, errors[:review_count])
            recalls.append(counts.total() / len(planted))
            found += counts
            total.update(error.error_type for error in planted)
        by_type = [f"{found[key] / total[key]:.0%}" if total[key] else "" for key in _TYPES]
        seed_range = f"{min(recalls):.0%} to {max(recalls):.0%}"
        table.append([name, len(planted), f"{np.mean(recalls):.1%}", seed_range, *by_type])
    print_table(["split", "planted", "found", "over seeds", *_TYPES], table)


if __name__ == "__main__":
    main()
