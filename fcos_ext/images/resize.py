"""Resizing, shared by training, testing and prediction."""

from collections.abc import Sequence

import cv2
import numpy as np


def compute_resized_size(width: int, height: int, scale: Sequence[int]) -> tuple[int, int]:
    """Return the largest size with the ratio `width`:`height` within `scale`, two side lengths."""
    factor = min(max(scale) / max(width, height), min(scale) / min(width, height))
    return max(int(width * factor + 0.5), 1), max(int(height * factor + 0.5), 1)


def resize_image(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Resize `image` to `size`: bilinear, or by area below half, where bilinear skips pixels."""
    if size == image.shape[1::-1]:
        return image
    by_area = 2 * size[0] < image.shape[1]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if by_area else cv2.INTER_LINEAR)


def fit_image(image: np.ndarray, scale: Sequence[int]) -> np.ndarray:
    """Resize `image`, keeping its aspect ratio, to fit `scale`: a long and a short side."""
    size = compute_resized_size(image.shape[1], image.shape[0], scale)
    return np.ascontiguousarray(resize_image(image, size))
