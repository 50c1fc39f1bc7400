"""COCO metrics, computed by hotcoco, and precision and recall at one score threshold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import hotcoco
import numpy as np

from fcos_ext.formats.to_coco import xyxy_to_xywh

DEFAULT_SCORE_THR = 0.3  # used when validation produced no threshold

_ALL, _SMALL, _MEDIUM, _LARGE = range(4)
_IOU_50, _IOU_75 = 0, 5


@dataclass(frozen=True)
class ImageResult:
    """One image's ground truth, with the fields of a `Record`, and its detections."""

    ground_truth: Mapping[str, Any]
    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray

    def select(self, mask: np.ndarray) -> ImageResult:
        """Return a copy with only the detections where `mask` is true."""
        return ImageResult(
            self.ground_truth, self.boxes[mask], self.scores[mask], self.labels[mask]
        )


class Evaluation:
    """Detections matched to the ground truth once, and the metrics of that matching.

    Args:
        image_results: one for each image.
        classes: the class names, by label.
        max_detections: the limit per image and class, in every metric.
        score_thr: the threshold for precision, recall and F1. None selects the highest F1.
    """

    def __init__(
        self,
        image_results: Sequence[ImageResult],
        classes: Sequence[str],
        max_detections: int,
        score_thr: float | None = None,
    ) -> None:
        # Sorted by id, as in pycocotools: the order breaks ties between equal scores.
        results = self.image_results = sorted(image_results, key=lambda r: r.ground_truth["id"])
        self.classes, self.max_detections = list(classes), max_detections
        self._fixed_score_thr = score_thr
        records = [result.ground_truth for result in results]

        def concatenate_field(key: str) -> np.ndarray:
            return np.concatenate([record[key] for record in records])

        image_ids = np.arange(1, len(results) + 1)
        labels, crowd = concatenate_field("labels"), concatenate_field("crowd")
        self.object_counts = np.bincount(labels[~crowd], minlength=len(classes))
        ground_truth = hotcoco.COCO.from_arrays(
            [
                {"id": image_id, "width": record["width"], "height": record["height"]}
                for image_id, record in enumerate(records, 1)
            ],
            [{"id": label, "name": str(label)} for label in range(1, len(classes) + 1)],
            image_ids.repeat([len(record["labels"]) for record in records]),
            labels + 1,
            xyxy_to_xywh(concatenate_field("boxes")),
            area=concatenate_field("areas"),
            iscrowd=crowd,
        )
        self._scores = np.concatenate([result.scores for result in results])
        rows = np.column_stack(
            [
                image_ids.repeat([len(result.scores) for result in results]),
                xyxy_to_xywh(np.concatenate([r.boxes for r in results], dtype=np.float64)),
                self._scores,
                np.concatenate([result.labels for result in results]) + 1,
            ]
        )
        self.matches = hotcoco.COCOeval(ground_truth, ground_truth.load_res(rows), "bbox")
        params = self.matches.params
        params.max_dets = [1, 10, max_detections]
        self.matches.params = params
        self.matches.evaluate()
        self.matches.accumulate()
        curves = self.matches.eval
        assert curves is not None
        self.precision = np.asarray(curves["precision"])[..., -1]  # IoU, recall, class, area
        self._recall = np.asarray(curves["recall"])  # IoU, class, area, max_dets

    def compute_report(self) -> dict[str, Any]:
        """Return the content of `metrics.json`."""
        return {
            **self.compute_metrics(),
            **self.operating_point,
            "max_detections": self.max_detections,
            "per_class": self.compute_class_metrics(),
        }

    def compute_metrics(self) -> dict[str, float]:
        """Return the twelve COCO metrics. As in pycocotools, one without objects is -1."""
        precision, recall = self.precision, self._recall
        entries = {
            "AP": precision[..., _ALL],
            "AP50": precision[_IOU_50, ..., _ALL],
            "AP75": precision[_IOU_75, ..., _ALL],
            "APs": precision[..., _SMALL],
            "APm": precision[..., _MEDIUM],
            "APl": precision[..., _LARGE],
            "AR1": recall[..., _ALL, 0],
            "AR10": recall[..., _ALL, 1],
            "AR": recall[..., _ALL, 2],
            "ARs": recall[..., _SMALL, 2],
            "ARm": recall[..., _MEDIUM, 2],
            "ARl": recall[..., _LARGE, 2],
        }
        return {name: _average_defined(values) for name, values in entries.items()}

    def compute_class_metrics(self) -> dict[str, dict[str, float]]:
        """Return the object count, AP and AP50 of each class that has objects."""
        return {
            name: {
                "objects": int(self.object_counts[label]),
                "AP": _average_defined(self.precision[:, :, label, _ALL]),
                "AP50": _average_defined(self.precision[_IOU_50, :, label, _ALL]),
            }
            for label, name in enumerate(self.classes)
            if self.object_counts[label]
        }

    @cached_property
    def operating_point(self) -> dict[str, float]:
        """Precision, recall and F1 at IoU 0.5, and their `score_thr`, shared by all classes.

        `score_thr` is absent if none was given and no detection is a true positive.
        """
        statuses = self.matches.image_diagnostics(iou_thr=0.5, score_thr=2.0)["dt_status"]
        # Detections that match a crowd region have no status.
        scores = self._scores[np.fromiter(statuses, np.int64, len(statuses)) - 1].astype(np.float64)
        is_true_positive = np.array([status == "tp" for status in statuses.values()], bool)
        object_count, score_thr = int(self.object_counts.sum()), self._fixed_score_thr
        if score_thr is None:
            if not is_true_positive.any():
                return {"precision": 0.0, "recall": 0.0, "F1": 0.0}
            score_thr = _tune_score_thr(scores, is_true_positive, object_count)
        is_kept = scores >= score_thr
        kept_count, true_positive_count = int(is_kept.sum()), int(is_true_positive[is_kept].sum())
        return {
            "precision": true_positive_count / max(kept_count, 1),
            "recall": true_positive_count / max(object_count, 1),
            "F1": 2 * true_positive_count / max(kept_count + object_count, 1),
            "score_thr": score_thr,
        }

    @property
    def score_thr(self) -> float:
        return self.operating_point.get("score_thr", DEFAULT_SCORE_THR)

    def compute_confusion_matrix(self) -> np.ndarray:
        """Return counts at `score_thr`: ground truth by row, prediction by column.

        The last row and column are the background.
        """
        result = self.matches.confusion_matrix(0.5, self.max_detections, self.score_thr)
        return np.asarray(result["matrix"])


def _tune_score_thr(scores: np.ndarray, is_true_positive: np.ndarray, object_count: int) -> float:
    """Return the threshold with the highest F1, midway between two consecutive scores."""
    order = np.argsort(-scores, kind="stable")
    scores, true_positive_counts = scores[order], is_true_positive[order].cumsum()
    is_boundary = np.append(scores[:-1] > scores[1:], True)
    f1 = 2 * true_positive_counts / (np.arange(1, len(scores) + 1) + object_count) * is_boundary
    index = f1.argmax()
    return float(scores[index : index + 2].mean())


def _average_defined(values: np.ndarray) -> float:
    defined = values[values > -1]
    return float(defined.mean()) if defined.size else -1.0
