"""How well a model agrees with a dataset's labels, fitted on those same labels.

Most labels are right, so the fits describe the model. They make the audit independent of the
scale of its scores, and lenient for the classes and sizes that it is weak on.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import optimize, special

from fcos_ext.formats.records import Record
from fcos_ext.images.detections import DetectionArrays, compute_areas
from fcos_ext.studies.audit.overlaps import compute_group_max, find_group_argmax, find_overlaps

MATCH_IOU = 0.5
_CLASS_PENALTY = 1.0  # an L2 penalty that shrinks a rare class toward the others
_WEIGHT_PENALTY = 0.1


@dataclass(frozen=True)
class LinearModel:
    """A linear function of features, with an offset for each class."""

    weights: np.ndarray
    class_offsets: np.ndarray

    def __call__(self, features: np.ndarray, labels: np.ndarray) -> np.ndarray:
        return features @ self.weights + self.class_offsets[labels]


@dataclass(frozen=True)
class ImageEvidence:
    """An image's labels and detections, with the features that calibration takes."""

    record: Record
    detections: DetectionArrays  # best first
    detection_features: np.ndarray
    label_features: np.ndarray
    matched_ious: np.ndarray  # for each detection; 0 for a false positive
    is_detected: np.ndarray  # for each label
    class_pairs: list[tuple[int, int]]  # each label's best detection's class, and its own
    is_ignored: np.ndarray  # for each detection: an unmatched one in a crowd region


@dataclass(frozen=True)
class Calibration:
    """The fits. Each linear model gives a logit."""

    precision: LinearModel  # that a detection is a true positive
    recall: LinearModel  # that a label has a detection, at any score
    iou: LinearModel  # of a true positive's IoU with its label
    iou_scale: float  # the mean absolute residual of `iou`
    confusion: dict[tuple[int, int], float]  # P(labeled | detected) by (detected, labeled)


def compute_logit(probabilities: np.ndarray) -> np.ndarray:
    """Return the logits of `probabilities`, clipped to be finite."""
    return special.logit(np.clip(probabilities, 0.01, 0.99))


def collect_evidence(record: Record, detections: DetectionArrays) -> ImageEvidence:
    """Match `detections`, best first, to `record`. The result's record has no crowd boxes."""
    crowd_boxes, is_object = record.boxes[record.crowd], ~record.crowd
    record = record._replace(
        **{key: getattr(record, key)[is_object] for key in ("boxes", "labels", "crowd", "areas")}
    )
    count = len(detections.scores)
    pairs = find_overlaps(detections.boxes, record.boxes)
    pairs = pairs.select_rows(pairs.iou >= MATCH_IOU)
    classes = np.column_stack([detections.labels[pairs.first], record.labels[pairs.second]])
    best_rows = find_group_argmax(pairs.second, detections.scores[pairs.first])
    class_pairs = list(map(tuple, classes[best_rows].tolist()))
    pairs = pairs.select_rows(classes[:, 0] == classes[:, 1])
    matched_ious, is_detected = np.zeros(count), np.zeros(len(record.boxes), bool)
    for row in np.lexsort((-pairs.iou, pairs.first)):  # greedy, as in COCO's evaluation
        detection, label = pairs.first[row], pairs.second[row]
        if not matched_ious[detection] and not is_detected[label]:
            matched_ious[detection], is_detected[label] = pairs.iou[row], True

    crowds = find_overlaps(detections.boxes, crowd_boxes)
    in_crowd = compute_group_max(crowds.first, crowds.coverage, count) > MATCH_IOU
    neighbors = find_overlaps(detections.boxes, detections.boxes)
    stronger = neighbors.select_rows(neighbors.second < neighbors.first)
    detection_features = np.column_stack(
        [
            _compute_size_features(detections.boxes, record),
            compute_logit(detections.scores),
            compute_group_max(stronger.first, stronger.iou, count),
        ]
    )
    return ImageEvidence(
        record,
        detections,
        detection_features,
        _compute_size_features(record.boxes, record),
        matched_ious,
        is_detected,
        class_pairs,
        in_crowd & (matched_ious == 0),
    )


def fit_calibration(images: Sequence[ImageEvidence], class_count: int) -> Calibration:
    """Fit the calibration of a model with `class_count` classes on `images`."""
    features = np.concatenate([image.detection_features[~image.is_ignored] for image in images])
    labels = np.concatenate([image.detections.labels[~image.is_ignored] for image in images])
    ious = np.concatenate([image.matched_ious[~image.is_ignored] for image in images])
    is_matched = ious > 0
    # A logistic fit to soft targets, so that the IoU's logit is linear in the features.
    iou = _fit_logistic(features[is_matched], labels[is_matched], ious[is_matched], class_count)
    residuals = compute_logit(ious[is_matched]) - iou(features[is_matched], labels[is_matched])
    pair_counts = Counter(pair for image in images for pair in image.class_pairs)
    detected_counts = Counter(detected for detected, _ in pair_counts.elements())
    return Calibration(
        precision=_fit_logistic(features, labels, is_matched, class_count),
        recall=_fit_logistic(
            np.concatenate([image.label_features for image in images]),
            np.concatenate([image.record.labels for image in images]),
            np.concatenate([image.is_detected for image in images]),
            class_count,
        ),
        iou=iou,
        iou_scale=float((np.abs(residuals).sum() + 0.5) / (len(residuals) + 1)),
        # Leave one out, so that a label is not evidence for itself.
        confusion={
            pair: (count - 1) / detected_counts[pair[0]] for pair, count in pair_counts.items()
        },
    )


def _compute_size_features(boxes: np.ndarray, record: Record) -> np.ndarray:
    """A constant, and the log of each box's size relative to a tenth of the image's."""
    relative_areas = compute_areas(boxes).clip(1) / (record.width * record.height)
    return np.column_stack([np.ones(len(boxes)), np.log(10 * np.sqrt(relative_areas))])


def _fit_logistic(
    features: np.ndarray, labels: np.ndarray, targets: np.ndarray, class_count: int
) -> LinearModel:
    feature_count = features.shape[1]
    penalties = np.repeat([_WEIGHT_PENALTY, _CLASS_PENALTY], [feature_count, class_count])

    def compute_loss(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        logits = LinearModel(*np.split(parameters, [feature_count]))(features, labels)
        errors = special.expit(logits) - targets
        loss = (np.logaddexp(0, logits) - targets * logits).sum() + penalties @ parameters**2 / 2
        gradient = np.concatenate([errors @ features, np.bincount(labels, errors, class_count)])
        return loss, gradient + penalties * parameters

    result = optimize.minimize(compute_loss, np.zeros(len(penalties)), jac=True, method="L-BFGS-B")
    return LinearModel(*np.split(result.x, [feature_count]))
