"""Predictions and error statistics of a trained model on a split."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import interpolate
from torchvision.ops import box_iou

from fcos_ext.deploy.checkpoint_backend import CheckpointBackend
from fcos_ext.deploy.metadata import detect_objects
from fcos_ext.evaluation.scoring import Evaluation, ImageResult
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.records import Record
from fcos_ext.images.decode import read_image
from fcos_ext.images.resize import fit_image
from fcos_ext.models.head import Outputs
from fcos_ext.ops.decode import Detections, compute_logit
from fcos_ext.terminal import create_progress_bar

CLASS_SCORE, PRODUCT_SCORE = "class score", "class score x centerness"

_SCATTER_IMAGE_COUNT, _HEATMAP_COUNT = 200, 4


@dataclass(frozen=True)
class ModelAnalysis:
    evaluation: Evaluation
    # Candidates before NMS as rows of score and IoU, for CLASS_SCORE and any PRODUCT_SCORE.
    candidates: dict[str, np.ndarray]
    heatmaps: list[tuple[np.ndarray, np.ndarray]]  # an image, and its centerness at each pixel


def analyze_model(backend: CheckpointBackend, data: Dataset, split_name: str) -> ModelAnalysis:
    """Run `backend` on the split `split_name` of `data`."""
    split, classes = data.get_split(split_name), backend.metadata.classes
    model_labels, head = find_class_indices(data.classes, classes), backend.model.bbox_head
    # The product is never above p. Its square root often is, which would hide the effect.
    decoder = replace(head.build_decoder(), score="product")
    image_results: list[ImageResult] = []
    points = {CLASS_SCORE: [np.empty((0, 2))]}
    heatmaps: list[tuple[np.ndarray, np.ndarray]] = []
    with create_progress_bar() as bar:
        for index in bar.track(range(len(split)), description="predicting"):
            record = split[index].remap_labels(model_labels)
            image = read_image(record.path, pixel_mapping=backend.metadata.pixel_mapping)
            image_results.append(ImageResult(record._asdict(), *detect_objects(backend, image)))
            if index % max(len(split) // _SCATTER_IMAGE_COUNT, 1) or not len(record.boxes):
                continue
            if backend.metadata.tile_size:
                image, record = _crop_tile(image, record, backend.metadata.tile_size)
            resized = fit_image(image, backend.metadata.scale)
            logits, distances, quality = outputs = backend.compute_head_outputs(resized)
            outputs_by_score: dict[str, Outputs] = {CLASS_SCORE: (logits, distances, None)}
            if quality is not None:
                outputs_by_score[PRODUCT_SCORE] = outputs
            for score_name, maps in outputs_by_score.items():
                (candidates,) = decoder(maps, [resized.shape[:2]], with_nms=False)
                points.setdefault(score_name, []).append(
                    _pair_scores_with_ious(candidates, record, resized.shape[1] / record.width)
                )
            if quality is not None and len(heatmaps) < _HEATMAP_COUNT:
                heatmap = _compute_heatmap(outputs, head.strides[0], backend.metadata.score_thr)
                heatmaps.append((resized, heatmap[: resized.shape[0], : resized.shape[1]]))
    evaluation = Evaluation(image_results, classes, data.detection_cap)
    rows = {score_name: np.concatenate(parts) for score_name, parts in points.items()}
    return ModelAnalysis(evaluation, rows, heatmaps)


def _crop_tile(image: np.ndarray, record: Record, tile_size: int) -> tuple[np.ndarray, Record]:
    """Return the tile around the record's first box, and the record in that tile's frame."""
    size = np.minimum((record.width, record.height), tile_size)
    center = record.boxes[0].reshape(2, 2).mean(0)
    x, y = (center - size / 2).clip(0, (record.width, record.height) - size).astype(int)
    boxes = (record.boxes - (x, y, x, y)).clip(0, np.tile(size, 2))
    width, height = size.tolist()
    tile = image[y : y + height, x : x + width]
    return tile, record._replace(boxes=boxes, width=width, height=height)


def _pair_scores_with_ious(
    candidates: Detections, record: Record, scale_factor: float
) -> np.ndarray:
    boxes, scores, labels = (column.cpu() for column in candidates)
    ious = box_iou(boxes, torch.tensor(record.boxes * scale_factor).float()).nan_to_num()
    same_class = labels[:, None] == torch.tensor(record.labels)
    return torch.stack([scores, (ious * same_class).amax(1)], dim=1).numpy()


def _compute_heatmap(outputs: Outputs, finest_stride: int, score_thr: float) -> np.ndarray:
    """Take the maximum centerness over levels, at foreground points: elsewhere it is untrained."""
    logits, _, quality = outputs
    size = [cells * finest_stride for cells in logits[0].shape[2:]]
    maps: list[Tensor] = []
    for level, (classes, centerness) in enumerate(zip(logits, quality or (), strict=True)):
        is_foreground = classes.amax(1, keepdim=True) > compute_logit(score_thr**2 / 2)
        upsampled = interpolate(
            centerness.float().sigmoid() * is_foreground, scale_factor=finest_stride * 2**level
        )
        maps.append(upsampled[0, 0, : size[0], : size[1]])
    return torch.stack(maps).amax(0).cpu().numpy()


def tabulate_error_types(evaluation: Evaluation, confident: Evaluation) -> list[list[object]]:
    """Per TIDE error type: its count in `confident`, and the AP50 that it costs `evaluation`."""
    descriptions = {
        "Cls": "classification: IoU of 0.5 or more, another class",
        "Loc": "localization: the right class, IoU from 0.1 to 0.5",
        "Both": "classification and localization",
        "Dupe": "duplicate: the object has a better detection",
        "Bkg": "background: IoU under 0.1 with any object",
        "Miss": "missed: no detection overlaps the object",
    }
    counts, ap_gains = (
        confident.matches.tide_errors()["counts"],
        evaluation.matches.tide_errors()["delta_ap"],
    )
    rows = (
        [title, counts.get(key, 0), f"{100 * ap_gains.get(key, 0):.1f}"]
        for key, title in descriptions.items()
    )
    return [["error type", "count", "AP50 points, if fixed"], *rows]


def find_worst_images(confident: Evaluation, count: int) -> list[tuple[ImageResult, int, int]]:
    """Return the `count` images with the most errors, with their FP and FN counts."""
    summary = confident.matches.image_diagnostics(iou_thr=0.5, score_thr=2.0)["img_summary"]
    rows = [
        (confident.image_results[image_id - 1], row["fp"], row["fn"])
        for image_id, row in sorted(summary.items())
    ]
    return sorted((row for row in rows if row[1] + row[2]), key=lambda row: -row[1] - row[2])[
        :count
    ]
