"""A model's detections on a dataset, in the dataset's classes."""

from collections.abc import Sequence

import numpy as np

from fcos_ext.deploy.detector import Detector
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.records import Record
from fcos_ext.images.detections import DetectionArrays
from fcos_ext.terminal import create_progress_bar

MIN_SCORE = 0.05  # even a weak detection shows that a label is on an object


def predict_records(
    detector: Detector, records: Sequence[Record], classes: Sequence[str]
) -> list[DetectionArrays]:
    """Run `detector` on `records`. Labels index `classes`; other classes are dropped."""
    dataset_labels = find_class_indices(detector.classes, classes)
    results = detector.predict_stream(record.path for record in records)
    detections = []
    with create_progress_bar() as bar:
        for record, result in bar.track(
            zip(records, results, strict=True), len(records), description="predicting"
        ):
            labels = dataset_labels[result.labels]
            # Weaker detections are no evidence, and would dominate time and memory.
            rows = np.flatnonzero(labels >= 0)[: 100 + 4 * len(record.boxes)]
            arrays = DetectionArrays(result.boxes.astype(float), result.scores, labels)
            detections.append(arrays.select_rows(rows))
    return detections
