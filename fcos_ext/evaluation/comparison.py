"""Images with their ground truth beside their detections."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from fcos_ext.evaluation.scoring import Evaluation, ImageResult
from fcos_ext.images.decode import read_image
from fcos_ext.images.draw import create_image_grid, draw_boxes, load_font
from fcos_ext.images.pixels import PixelMapping

_IMAGE_SIDE = 480
_HEADING_HEIGHT = 22
_EXAMPLE_COUNT = 8


def select_examples(evaluation: Evaluation) -> list[ImageResult]:
    """Return up to eight images from across `evaluation`, preferring those with a box to draw."""
    results = [
        result
        for result in evaluation.image_results
        if len(result.ground_truth["boxes"]) or (result.scores >= evaluation.score_thr).any()
    ] or evaluation.image_results
    indices = np.linspace(0, len(results) - 1, min(len(results), _EXAMPLE_COUNT))
    return [results[int(index)] for index in indices]


def draw_comparison_grid(
    image_results: Sequence[ImageResult],
    classes: Sequence[str],
    score_thr: float,
    pixel_mapping: Mapping[str, Any] | None = None,
) -> Image.Image:
    """Draw each image twice: with its ground truth, and with its detections.

    Args:
        image_results: the images, which are read from their paths.
        classes: the class names, by label.
        score_thr: the lowest score that is drawn.
        pixel_mapping: the fields of the model's `PixelMapping`.
    """
    panels, mapping = [], PixelMapping(**(pixel_mapping or {}))
    for result in image_results:
        record, kept = result.ground_truth, result.select(result.scores >= score_thr)
        image = read_image(record["path"], at_least=_IMAGE_SIDE, pixel_mapping=mapping)
        scale = image.shape[1] / record["width"]
        for heading, boxes, labels, scores in (
            (f"Ground truth: {record['name']}", record["boxes"], record["labels"], None),
            (f"Detections, score ≥ {score_thr:.2f}", kept.boxes, kept.labels, kept.scores),
        ):
            panel = draw_boxes(
                image, boxes * scale, labels, classes, scores, longest_side=_IMAGE_SIDE
            )
            panels.append(_add_heading(panel, heading))
    return create_image_grid(panels, columns=4)


def _add_heading(image: Image.Image, heading: str) -> Image.Image:
    """Return `image` below `heading`, which is shortened in the middle to fit."""
    border = (0, _HEADING_HEIGHT, max(_IMAGE_SIDE // 2 - image.width, 0), 0)
    panel, font = ImageOps.expand(image, border, "white"), load_font(14)
    text = heading = " ".join(heading.encode(errors="replace").decode().split())
    half_length = len(heading) // 2
    while font.getlength(text) > panel.width:
        half_length -= 1
        text = f"{heading[:half_length]}…{heading[-half_length:]}"
    ImageDraw.Draw(panel).text((0, 3), text, fill="black", font=font)
    return panel
