"""Detections as NumPy arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class DetectionArrays(NamedTuple):
    boxes: np.ndarray  # (D, 4) xyxy
    scores: np.ndarray  # (D,)
    labels: np.ndarray  # (D,)

    def select_rows(self, rows: np.ndarray | slice) -> DetectionArrays:
        """Return the detections at `rows`: indices, a mask or a slice."""
        return DetectionArrays(self.boxes[rows], self.scores[rows], self.labels[rows])


def rescale_detections(
    detections: Sequence[np.ndarray], resized_size: Sequence[int], size: Sequence[int]
) -> DetectionArrays:
    """Move `detections` from an image of `resized_size` to one of `size`, both (width, height)."""
    boxes, scores, labels = detections
    factors = np.tile(np.divide(resized_size, size), 2).astype(np.float32)
    limits = np.tile(size, 2).astype(np.float32)
    return DetectionArrays(np.minimum(boxes / factors, limits), scores, labels)


def compute_areas(boxes: np.ndarray) -> np.ndarray:
    """Return the areas of the (..., 4) xyxy `boxes`."""
    return (boxes[..., 2:] - boxes[..., :2]).clip(0).prod(axis=-1)


def intersect_boxes(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the intersections of the broadcastable (..., 4) xyxy boxes `first` and `second`."""
    top_left = np.maximum(first[..., :2], second[..., :2])
    return np.concatenate([top_left, np.minimum(first[..., 2:], second[..., 2:])], axis=-1)
