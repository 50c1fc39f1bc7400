"""What `Detector` returns."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PIL import Image

from fcos_ext.images.draw import draw_boxes


@dataclass(frozen=True, eq=False)
class DetectionResult:
    """One image's detections, best first.

    Attributes:
        boxes: (D, 4) xyxy, in the pixels of the upright image.
        scores: (D,).
        labels: (D,) indices into `classes`.
        classes: all of the model's class names.
        image_size: the upright image's width and height.
        load_image: returns the image as (H, W, 3) uint8 RGB. A file is decoded again.
        path: the image or video file, if the source was one.
        frame_index: a video frame's index, from 0.
        timestamp: a video frame's time in seconds, from the first frame.
    """

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray
    classes: Sequence[str] = field(repr=False)
    image_size: tuple[int, int]
    load_image: Callable[[], np.ndarray] = field(repr=False)
    path: str | None = None
    frame_index: int | None = None
    timestamp: float | None = None

    @property
    def names(self) -> list[str]:
        """Each detection's class name."""
        return [self.classes[label] for label in self.labels]

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: int | slice | Sequence[int] | np.ndarray) -> DetectionResult:
        """Return the detections at `index`: an integer, a slice, indices or a boolean mask."""
        rows = np.atleast_1d(np.arange(len(self))[index])
        return dataclasses.replace(
            self, boxes=self.boxes[rows], scores=self.scores[rows], labels=self.labels[rows]
        )

    def draw(self, font: str | None = None) -> Image.Image:
        """Return a copy of the image with the detections on it. `font` is a font file."""
        image = self.load_image()
        return draw_boxes(image, self.boxes, self.labels, self.classes, self.scores, font=font)

    def to_list(self) -> list[dict[str, Any]]:
        """Return each detection's name, label, score and box as plain data, for JSON."""
        columns = self.names, self.labels.tolist(), self.scores.tolist(), self.boxes.tolist()
        keys = "name", "label", "score", "box"
        return [dict(zip(keys, row, strict=True)) for row in zip(*columns, strict=True)]
