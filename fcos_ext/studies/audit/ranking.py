"""The probability of each label error, from a matching of labels to detected objects.

A label has at most one object, and an object at most one label. Each hypothesis has a weight:

- a label and an object are a pair: the label is correct, has the wrong class, or is misplaced;
- a label is unpaired: the model missed it, or it is spurious, or a duplicate;
- an object is unpaired: it is a false positive (weight 1), or its label is missing.

A matching's weight is the product of its hypotheses'. Belief propagation gives the marginals.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy import special

from fcos_ext.formats.records import Record
from fcos_ext.studies.audit.calibration import (
    Calibration,
    ImageEvidence,
    compute_logit,
    fit_calibration,
)
from fcos_ext.studies.audit.matching import compute_matching_marginals
from fcos_ext.studies.audit.overlaps import (
    Overlaps,
    compute_group_max,
    find_group_argmax,
    find_overlaps,
)

ErrorType = Literal["wrong_class", "misplaced_box", "spurious_box", "duplicate_box", "missing_box"]

MIN_CONFIDENCE = 0.01
_OBJECT_IOU = 0.6  # detections that overlap more are one object, whatever their classes
_MAX_LOG_ODDS = 7.0

# The hypotheses' constant factors, chosen on planted errors (benchmarks/audit.py).
_PAIR_WEIGHT = 60.0  # how much an aligned object favors a pair over a coincidence
_WRONG_CLASS_WEIGHT = 0.004
_MISPLACED_WEIGHT = 0.005
_SPURIOUS_WEIGHT = 0.01
_MISSING_WEIGHT = 0.02
_MIN_CONFUSION = 0.0003  # that a correct label is detected only as another class
_CONFUSION_WEIGHT = 0.5
_LABEL_NOISE = 0.02  # class confusion up to this rate is attributed to the labels


class LabelError(NamedTuple):
    """A likely error. Boxes are xyxy pixels, and classes are indices into the dataset's."""

    image_index: int
    error_type: ErrorType
    confidence: float
    label: int | None  # None for a missing box
    box: list[float] | None
    suggested_label: int | None  # None for a box that should be deleted
    suggested_box: list[float] | None

    @property
    def location(self) -> list[float]:
        """The labeled box or, for a missing one, the suggested box."""
        return self.box or self.suggested_box or []


def rank_label_errors(images: Sequence[ImageEvidence], class_count: int) -> list[LabelError]:
    """Return the errors with a confidence of at least `MIN_CONFIDENCE`, most likely first.

    Args:
        images: the labels and detections of one split.
        class_count: the number of the dataset's classes.
    """
    if not images:
        return []
    calibration = fit_calibration(images, class_count)
    errors = [
        error
        for index, image in enumerate(images)
        for error in _find_image_errors(index, image, calibration)
    ]
    return sorted(errors, key=lambda error: -error.confidence)


def _find_image_errors(
    image_index: int, image: ImageEvidence, calibration: Calibration
) -> Iterator[LabelError]:
    record, detections = image.record, image.detections
    label_count, detection_count = len(record.boxes), len(detections.scores)
    odds = np.exp(
        calibration.precision(image.detection_features, detections.labels).clip(max=_MAX_LOG_ODDS)
    )
    objects = _group_detections(image)

    # One row for each overlapping label and detection.
    rows = find_overlaps(record.boxes, detections.boxes)
    row_weights = odds[rows.second] * _compute_pair_weights(image, rows, calibration)
    # One pair for each label and object, with the best row for each hypothesis.
    keys = rows.first * detection_count + objects[rows.second]
    keys, pair_of_row = np.unique(keys, return_inverse=True)
    pair_labels, pair_objects = np.divmod(keys, max(detection_count, 1))
    pair_weights = np.stack([compute_group_max(pair_of_row, w, len(keys)) for w in row_weights])

    is_same_class = record.labels[rows.first] == detections.labels[rows.second]
    best_ious = compute_group_max(rows.first, rows.iou * is_same_class, label_count)
    unpaired_label_weights = np.stack(
        [
            special.expit(-calibration.recall(image.label_features, record.labels)),
            np.full(label_count, _SPURIOUS_WEIGHT),
            _measure_duplication(record, best_ious),
        ]
    )
    object_odds = np.bincount(objects, odds, detection_count)  # of being real, in any class
    missing_weights = _MISSING_WEIGHT * object_odds * ~image.is_ignored

    pair_probabilities, label_is_unpaired, object_is_unpaired = compute_matching_marginals(
        pair_labels,
        pair_objects,
        pair_weights.sum(0),
        unpaired_label_weights.sum(0),
        1 + missing_weights,
    )
    pair_scales = pair_probabilities / pair_weights.sum(0)
    probabilities = np.stack(
        [
            *(np.bincount(pair_labels, w * pair_scales, label_count) for w in pair_weights[1:]),
            *(unpaired_label_weights[1:] * label_is_unpaired / unpaired_label_weights.sum(0)),
        ]
    )
    suggestions = np.zeros((2, label_count), np.int64)  # a detection, for the first two types
    for suggestion, weights in zip(suggestions, row_weights[1:], strict=True):
        best_rows = find_group_argmax(rows.first, weights * pair_scales[pair_of_row])
        suggestion[rows.first[best_rows]] = rows.second[best_rows]

    for index in np.flatnonzero(probabilities.sum(0) >= MIN_CONFIDENCE):
        label, box = int(record.labels[index]), record.boxes[index].tolist()
        error_type: ErrorType
        match probabilities[:, index].argmax():
            case 0:
                error_type = "wrong_class"
                fix: tuple = int(detections.labels[suggestions[0, index]]), box
            case 1:
                error_type = "misplaced_box"
                fix = label, detections.boxes[suggestions[1, index]].tolist()
            case type_index:
                error_type = "spurious_box" if type_index == 2 else "duplicate_box"
                fix = None, None
        confidence = float(probabilities[:, index].sum())
        yield LabelError(image_index, error_type, confidence, label, box, *fix)

    confidences = object_is_unpaired * missing_weights / (1 + missing_weights)
    for index in np.flatnonzero(confidences >= MIN_CONFIDENCE):
        fix = int(detections.labels[index]), detections.boxes[index].tolist()
        yield LabelError(image_index, "missing_box", float(confidences[index]), None, None, *fix)


def _compute_pair_weights(
    image: ImageEvidence, rows: Overlaps, calibration: Calibration
) -> np.ndarray:
    """Weigh each label and detection in `rows` as a correct, wrong-class and misplaced pair."""
    detected, labeled = image.detections.labels[rows.second], image.record.labels[rows.first]
    is_same_class = detected == labeled
    class_pairs = zip(detected.tolist(), labeled.tolist(), strict=True)
    confusion = np.array([calibration.confusion.get(pair, 0) for pair in class_pairs])
    confusion = _MIN_CONFUSION + _CONFUSION_WEIGHT * (confusion - _LABEL_NOISE).clip(0)

    # Alignment is 1/2 about one mean deviation below the IoU that is usual for such a detection.
    expected_iou = calibration.iou(image.detection_features[rows.second], detected)
    deviation = (compute_logit(rows.iou) - expected_iou) / calibration.iou_scale
    alignment = special.expit(1.4 * deviation + 1.5)
    proximity = special.expit((rows.iou - 0.25) / 0.05)  # a soft threshold on being related at all
    hypotheses = [
        alignment * np.where(is_same_class, 1, confusion),
        alignment * ~is_same_class * _WRONG_CLASS_WEIGHT,
        (1 - alignment) * is_same_class * _MISPLACED_WEIGHT,
    ]
    return _PAIR_WEIGHT * proximity * np.stack(hypotheses)


def _group_detections(image: ImageEvidence) -> np.ndarray:
    """Return each detection's object, as the index of that object's best detection."""
    boxes, is_matched = image.detections.boxes, image.matched_ious > 0
    pairs = find_overlaps(boxes, boxes)
    # Two detections that each match a label are two objects, as a rider and a bicycle are.
    are_distinct = is_matched[pairs.first] & is_matched[pairs.second]
    pairs = pairs.select_rows((pairs.iou > _OBJECT_IOU) & ~are_distinct)
    objects = np.arange(len(boxes))
    for row in np.lexsort((pairs.second, pairs.first)):  # greedy, as in NMS
        first, second = pairs.first[row], pairs.second[row]
        if second < objects[first] and objects[second] == second:
            objects[first] = second
    return objects


def _measure_duplication(record: Record, detection_ious: np.ndarray) -> np.ndarray:
    """From 0 to 1: how nearly each label repeats another, which fits the detections better."""
    pairs = find_overlaps(record.boxes, record.boxes)
    ranks = np.argsort(np.argsort(-detection_ious, kind="stable"))
    pairs = pairs.select_rows(ranks[pairs.second] < ranks[pairs.first])
    ious = compute_group_max(pairs.first, pairs.iou, len(record.boxes))
    return special.expit((ious - 0.75) / 0.04)
