"""The registered metric, and the same scoring for detections made without a Runner."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from mmdet.registry import METRICS
from mmengine.evaluator import BaseMetric

from fcos_ext.compat.dataset_wrappers import merge_metainfo
from fcos_ext.errors import UserError
from fcos_ext.evaluation.scoring import Evaluation, ImageResult
from fcos_ext.files import write_json
from fcos_ext.formats.to_coco import xyxy_to_xywh


@METRICS.register_module()
class DetectionMetric(BaseMetric):
    """The twelve COCO metrics, AP by class, and precision, recall and F1 at one threshold.

    `DetectionDataset` attaches the ground truth to each sample, so no annotation file is named.

    Args:
        predictions_file: where to write the detections as COCO results.
        score_thr: the threshold for precision, recall and F1. None selects the highest F1.
        prefix: prepended to every key, to distinguish several metrics of one evaluator.
    """

    default_prefix = ""

    def __init__(
        self,
        *,
        predictions_file: str | None = None,
        score_thr: float | None = None,
        prefix: str | None = None,
    ) -> None:
        # "gpu" gathers over the network, on gloo too. "cpu" needs a directory shared by all nodes.
        super().__init__(collect_device="gpu", prefix=prefix)
        self.predictions_file, self.score_thr = predictions_file, score_thr
        self.latest: Evaluation | None = None

    def process(self, data_batch: Any, data_samples: Sequence[Mapping[str, Any]]) -> None:
        for sample in data_samples:
            if "truth" not in sample:
                raise UserError(
                    "DetectionMetric scores a DetectionDataset; use CocoMetric with others."
                )
            columns = (sample["pred_instances"][key] for key in ("bboxes", "scores", "labels"))
            self.results.append(
                ImageResult(sample["truth"], *(column.cpu().numpy() for column in columns))
            )

    def compute_metrics(self, results: list[ImageResult]) -> dict[str, Any]:
        metainfo = merge_metainfo(self.dataset_meta)
        self.latest = evaluate_detections(results, metainfo, self.score_thr)
        if self.predictions_file is not None:
            write_predictions(Path(self.predictions_file), self.latest, metainfo["category_ids"])
        return self.latest.compute_report()


def evaluate_detections(
    image_results: Sequence[ImageResult],
    metainfo: Mapping[str, Any],
    score_thr: float | None = None,
) -> Evaluation:
    """Match detections to the ground truth, ignoring the classes that the dataset lacks.

    Args:
        image_results: in the model's labels. Those without ground truth are unreadable images.
        metainfo: `classes`, `category_ids` (None for a class that the dataset lacks) and
            `detection_cap`, as in `DetectionDataset.metainfo`.
        score_thr: the threshold for precision, recall and F1. None selects the highest F1.
    """
    is_in_dataset = np.array([category is not None for category in metainfo["category_ids"]])
    results = [r.select(is_in_dataset[r.labels]) for r in image_results if r.ground_truth]
    if 2 * len(results) < (image_count := len(image_results)) or not results:
        raise UserError(
            f"{image_count - len(results)} of the {image_count} images to be scored can no longer "
            "be read."
        )
    return Evaluation(results, metainfo["classes"], metainfo["detection_cap"], score_thr)


def write_predictions(
    path: Path, evaluation: Evaluation, category_ids: Sequence[int | None]
) -> None:
    """Write the detections of `evaluation` to `path` as COCO results, mapped by `category_ids`."""
    rows = [
        dict(
            image_id=result.ground_truth["id"],
            category_id=category_ids[label],
            bbox=box,
            score=score,
        )
        for result in evaluation.image_results
        for label, box, score in zip(
            result.labels.tolist(),
            xyxy_to_xywh(result.boxes.astype(np.float64)).tolist(),
            result.scores.tolist(),
            strict=True,
        )
    ]
    write_json(path, rows)


def get_latest_evaluation(evaluator: object) -> Evaluation | None:
    """Return the last `Evaluation` of the `DetectionMetric` in `evaluator`, on the main rank."""
    metrics = getattr(evaluator, "metrics", ())
    return next((metric.latest for metric in metrics if isinstance(metric, DetectionMetric)), None)


def get_primary_metric(metrics: Mapping[str, Any]) -> float | None:
    """Return the AP in `metrics`, under the key of `DetectionMetric` or of mmdet's metrics."""
    return next((float(value) for key, value in metrics.items() if key.endswith("AP")), None)
