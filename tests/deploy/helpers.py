import numpy as np
import torch
from PIL import Image, ImageDraw
from torchvision.ops import box_iou


def draw_grid(row_count, column_count, cell_size=56, side=36):
    """Return an image like the demo's with a square in each cell, and the squares' boxes."""
    rng = np.random.default_rng(0)
    shape = row_count * cell_size, column_count * cell_size, 3
    image, boxes = Image.fromarray(rng.integers(20, 50, shape, np.uint8)), []
    for row, column in np.ndindex(row_count, column_count):
        x, y = (index * cell_size + (cell_size - side) // 2 for index in (column, row))
        color = tuple(rng.integers(150, 256, 3).tolist())
        ImageDraw.Draw(image).rectangle((x, y, x + side - 1, y + side - 1), fill=color)
        boxes.append([x, y, x + side, y + side])
    return np.array(image), np.float32(boxes)


def count_matches(boxes, result, min_iou=0.5):
    """Return the number of detections on each of `boxes`."""
    return (box_iou(torch.tensor(boxes), torch.tensor(result.boxes)) > min_iou).sum(dim=1).numpy()


def assert_same_detections(result, expected):
    """Detections with nearly equal scores may be in either order."""
    assert len(result) == len(expected)
    np.testing.assert_allclose(result.scores, expected.scores, atol=1e-4)
    for box, label in zip(result.boxes, result.labels, strict=True):
        assert np.abs(expected.boxes[expected.labels == label] - box).max(axis=1).min() < 0.02
