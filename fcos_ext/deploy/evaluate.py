"""Scoring a model on a dataset split through `Detector`, which is how exports are tested."""

import os
from pathlib import Path
from typing import Any

from fcos_ext.deploy.detector import Detector
from fcos_ext.errors import UserError, format_list
from fcos_ext.evaluation.metric import evaluate_detections, write_predictions
from fcos_ext.evaluation.scoring import Evaluation, ImageResult
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import Dataset


def evaluate_export(
    model_path: str | os.PathLike[str],
    dataset: Dataset,
    split: str,
    *,
    predictions_file: Path | None = None,
    **detector_options: Any,
) -> Evaluation:
    """Score a model as `fcos test` scores a checkpoint.

    Args:
        model_path: an `.onnx` or `.xml` file; a checkpoint works too.
        dataset: its classes are matched to the model's by name.
        split: the split's name.
        predictions_file: where to write the detections as COCO results.
        **detector_options: `Detector`'s keywords, such as `device`, `image_size` and `tile_size`.

    Returns:
        The evaluation, with precision and recall at the model's stored threshold.
    """
    detector = Detector(model_path, score_thr=0, **detector_options)
    detector.reports_large_image = False
    if not detector.metadata.tile_size:  # merged tiles have only the metrics' limit per class
        detector.max_detections = detector.max_detections or dataset.detection_cap
    validate_classes(detector.classes, dataset)
    model_labels = find_class_indices(dataset.classes, detector.classes)
    category_ids = dict(zip(model_labels.tolist(), dataset.category_ids, strict=True))
    metainfo: dict[str, Any] = dict(
        classes=detector.classes,
        category_ids=[category_ids.get(label) for label in range(len(detector.classes))],
        detection_cap=dataset.detection_cap,
    )
    records = dataset.get_split(split)
    results = detector.predict_stream(record.path for record in records)
    image_results = [
        ImageResult(
            record.remap_labels(model_labels)._asdict(), result.boxes, result.scores, result.labels
        )
        for record, result in zip(records, results, strict=True)
    ]
    evaluation = evaluate_detections(image_results, metainfo, detector.metadata.score_thr)
    if predictions_file is not None:
        write_predictions(predictions_file, evaluation, metainfo["category_ids"])
    return evaluation


def validate_classes(classes: list[str], dataset: Dataset) -> None:
    """Raise unless the model's `classes` and `dataset` have a class in common."""
    if not (find_class_indices(dataset.classes, classes) >= 0).any():
        raise UserError(
            f"The model's classes are {format_list(classes)}, and the dataset's are "
            f"{format_list(dataset.classes)}. They have none in common."
        )
