"""Tiled inference: overlapping tiles and the whole image are detected apart, then merged.

A *view* is one tile or the whole image, and its *window* is its xyxy box in the image.
A *fragment* is a detection that reaches an edge of its tile which is not an edge of the image.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from fcos_ext.images.detections import DetectionArrays, rescale_detections
from fcos_ext.images.resize import fit_image
from fcos_ext.images.tile_merge import View, merge_views

MIN_OVERLAP = 0.2  # of the tile size

DetectBatch = Callable[[list[np.ndarray]], Sequence[Sequence[np.ndarray]]]


def detect_tiled(
    image: np.ndarray,
    detect_batch: DetectBatch,
    *,
    scale: Sequence[int],
    tile_size: int,
    batch_size: int = 4,
) -> DetectionArrays:
    """Return the detections of `image`, best first, in its own pixels and with no count limit.

    Args:
        image: (H, W, C) at full resolution, in the channel order that `detect_batch` takes.
        detect_batch: from a list of resized images of one shape to each one's boxes, scores and
            labels after NMS, as NumPy arrays, best first, in that resized image's pixels.
        scale: the long and short side that each tile, and the whole image, is resized to fit.
        tile_size: the side of a tile, in the pixels of `image`.
        batch_size: the maximum number of tiles that exist at a time.
    """
    height, width = image.shape[:2]

    def detect_windows(windows: Sequence[tuple[int, int, int, int]]) -> Iterator[DetectionArrays]:
        inputs = [fit_image(image[y1:y2, x1:x2], scale) for x1, y1, x2, y2 in windows]
        for (x1, y1, x2, y2), resized, output in zip(
            windows, inputs, detect_batch(inputs), strict=True
        ):
            detections = rescale_detections(output, resized.shape[1::-1], (x2 - x1, y2 - y1))
            offset = np.array([x1, y1, x1, y1], np.float32)
            yield detections._replace(boxes=detections.boxes + offset)

    (whole,) = detect_windows([(0, 0, width, height)])
    if max(width, height) <= tile_size:
        return whole

    columns, rows = (compute_tile_spans(length, tile_size) for length in (width, height))
    overlaps = np.array([_get_overlap(columns), _get_overlap(rows)])
    windows = [(x1, y1, x2, y2) for y1, y2 in rows for x1, x2 in columns]
    batches = itertools.batched(windows, batch_size, strict=False)
    views = [
        _create_tile_view(detections, window, (width, height), overlaps)
        for window, detections in zip(
            windows, itertools.chain.from_iterable(map(detect_windows, batches)), strict=True
        )
    ]
    # An object smaller than the overlap is complete in some tile, at a higher resolution.
    long_sides = (whole.boxes[:, 2:] - whole.boxes[:, :2]).max(axis=1)
    whole = whole.select_rows(long_sides > MIN_OVERLAP * tile_size / 2)
    views.append(View(np.array([0, 0, width, height]), whole, np.zeros(whole.boxes.shape, bool)))
    return merge_views(views, _list_overlapping_views(len(rows), len(columns)))


def compute_tile_spans(length: int, tile_size: int) -> list[tuple[int, int]]:
    """Return the evenly spaced (start, end) of tiles of `tile_size` that cover `length` pixels."""
    if length <= tile_size:
        return [(0, length)]
    count = math.ceil((length - tile_size) / (tile_size * (1 - MIN_OVERLAP))) + 1
    starts = (round(index * (length - tile_size) / (count - 1)) for index in range(count))
    return [(start, start + tile_size) for start in starts]


def _get_overlap(spans: Sequence[tuple[int, int]]) -> int:
    return spans[0][1] - spans[1][0] if len(spans) > 1 else 0


def _create_tile_view(
    detections: DetectionArrays, window: Sequence[int], size: Sequence[int], overlaps: np.ndarray
) -> View:
    """Mark the fragments, and drop those of which the adjacent tile contains more."""
    start, end = np.reshape(window, (2, 2))
    box_start, box_end = detections.boxes[:, :2], detections.boxes[:, 2:]
    sides = box_end - box_start
    margins = 0.015 * (end - start) + 0.05 * sides  # the regression error at a cut
    is_start_cut = (start > 0) & (box_start < start + margins)
    is_end_cut = (end < size) & (box_end > end - margins)
    kept = ~((is_start_cut | is_end_cut) & (sides < overlaps - 3 * margins)).any(axis=1)
    return View(
        np.array(window), detections.select_rows(kept), np.hstack([is_start_cut, is_end_cut])[kept]
    )


def _list_overlapping_views(row_count: int, column_count: int) -> Iterator[tuple[int, int]]:
    """Index pairs, with the tiles in row order and the whole image last."""
    for row, column in itertools.product(range(row_count), range(column_count)):
        index = row * column_count + column
        yield index, row_count * column_count
        for other_row in range(row, min(row + 3, row_count)):
            for other_column in range(max(column - 2, 0), min(column + 3, column_count)):
                if (other := other_row * column_count + other_column) > index:
                    yield index, other
