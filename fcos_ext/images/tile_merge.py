"""Merging the detections of overlapping views, in the terms of `tiles`.

Two detections are compared only within the intersection of their windows, where both views saw
the same pixels. The cost is therefore linear in the number of tiles.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from fcos_ext.images.detections import DetectionArrays, compute_areas, intersect_boxes

_MATCH_IOU = 0.4
_CROSS_CLASS_IOU = 0.7  # a fragment may show too little of its object to be classified
_CONTAINED_FRACTION = 0.8
_MIN_SCORE_RATIO = 0.5  # a weaker detection neither replaces nor extends a fragment


class View(NamedTuple):
    window: np.ndarray  # (4,)
    detections: DetectionArrays  # in the image's pixels
    is_cut: np.ndarray  # (D, 4) whether each side of a box reaches an inner edge of its tile

    @property
    def is_fragment(self) -> np.ndarray:
        return self.is_cut.any(axis=1)


def merge_views(views: Sequence[View], view_pairs: Iterable[tuple[int, int]]) -> DetectionArrays:
    """Return one detection per object, best first.

    Args:
        views: each view's detections, after its own NMS.
        view_pairs: the indices of all pairs of views whose windows may overlap.
    """
    counts = [len(view.is_fragment) for view in views]
    offsets = np.cumsum([0, *counts])
    columns = zip(*(view.detections for view in views), strict=True)
    boxes, scores, labels = merged = DetectionArrays(*map(np.concatenate, columns))
    is_cut = np.concatenate([view.is_cut for view in views])
    is_fragment = is_cut.any(axis=1)
    view_indices = np.repeat(np.arange(len(views)), counts)

    matches = defaultdict(list)
    for first, second in view_pairs:
        pairs = _match_views(views[first], views[second]) + offsets[[first, second]]
        for index, other in pairs.tolist():
            matches[index].append(other)
            matches[other].append(index)
            # An object that just fills the overlap touches an edge of both tiles, yet is complete.
            is_paired = is_fragment[index] and is_fragment[other] and labels[index] == labels[other]
            if is_paired and not (is_cut[index] & is_cut[other]).any():
                common_area = compute_areas(intersect_boxes(boxes[index], boxes[other]))
                if common_area > _CONTAINED_FRACTION * compute_areas(boxes[[index, other]]).max():
                    is_fragment[[index, other]] = False
    for others in matches.values():
        others.sort(key=lambda other: -scores[other])
    order = sorted(matches, key=lambda index: (-scores[index], index))
    kept = np.ones(len(scores), bool)

    # Of an object's complete detections, the best remains.
    for index in order:
        if kept[index] and not is_fragment[index]:
            kept[[other for other in matches[index] if not is_fragment[other]]] = False

    # A complete detection replaces its object's fragments.
    own_scores = scores.copy()
    for index in filter(is_fragment.__getitem__, order):
        for other in matches[index]:
            is_confident = own_scores[other] >= _MIN_SCORE_RATIO * scores[index]
            if kept[other] and not is_fragment[other] and is_confident:
                kept[index] = False
                if labels[other] == labels[index]:
                    scores[other] = max(scores[other], scores[index])
                break

    # An object that no view found complete is the union of one fragment per tile.
    for index in filter(is_fragment.__getitem__, order):
        members = {view_indices[index]: index}
        queue = [index] if kept[index] else []
        for member in queue:
            for other in matches[member]:
                is_duplicate = labels[other] == labels[index] and scores[other] <= scores[index]
                if other == index or not kept[other] or not is_duplicate:
                    continue
                kept[other] = False
                is_confident = scores[other] >= _MIN_SCORE_RATIO * scores[index]
                if is_fragment[other] and is_confident and view_indices[other] not in members:
                    members[view_indices[other]] = other
                    queue.append(other)
        if queue:
            boxes[index] = *boxes[queue, :2].min(axis=0), *boxes[queue, 2:].max(axis=0)

    indices = np.flatnonzero(kept)
    return merged.select_rows(indices[np.argsort(-scores[indices], kind="stable")])


def _match_views(first: View, second: View) -> np.ndarray:
    """The (M, 2) indices of the detections of two views that show the same object."""
    window = intersect_boxes(first.window, second.window)
    if not compute_areas(window):
        return np.empty((0, 2), int)
    first_boxes, second_boxes = (
        intersect_boxes(view.detections.boxes, window) for view in (first, second)
    )
    rows, columns = (np.flatnonzero(compute_areas(boxes)) for boxes in (first_boxes, second_boxes))
    first_boxes, second_boxes = first_boxes[rows, None], second_boxes[None, columns]
    first_areas, second_areas = compute_areas(first_boxes), compute_areas(second_boxes)
    intersections = compute_areas(intersect_boxes(first_boxes, second_boxes))
    ious = intersections / (first_areas + second_areas - intersections)

    first_is_cut, second_is_cut = first.is_fragment[rows, None], second.is_fragment[columns]
    is_mixed = first_is_cut != second_is_cut
    fragment_areas = np.where(first_is_cut, first_areas, second_areas)
    is_contained = is_mixed & (intersections > _CONTAINED_FRACTION * fragment_areas)
    is_match = np.where(
        first.detections.labels[rows, None] == second.detections.labels[columns],
        (ious > _MATCH_IOU) | is_contained,
        is_mixed & (ious > _CROSS_CLASS_IOU),
    )
    row_indices, column_indices = is_match.nonzero()
    return np.stack([rows[row_indices], columns[column_indices]], axis=1)
