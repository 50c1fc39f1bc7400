"""Overlaps between two sets of boxes, as a sparse list."""

from typing import NamedTuple

import numpy as np

from fcos_ext.images.detections import compute_areas, intersect_boxes

_BLOCK_SIZE = 256


class Overlaps(NamedTuple):
    """One row for each pair of boxes that intersect."""

    first: np.ndarray  # index into the first set
    second: np.ndarray
    iou: np.ndarray
    coverage: np.ndarray  # the fraction of the first box that lies in the second

    def select_rows(self, rows: np.ndarray) -> Overlaps:
        """Return the pairs at `rows`: indices or a mask."""
        return Overlaps(*(column[rows] for column in self))


def find_overlaps(first: np.ndarray, second: np.ndarray) -> Overlaps:
    """List the intersecting pairs of the (N, 4) xyxy boxes `first` and `second`.

    A sweep along x keeps a tiled image with thousands of boxes from costing N x N.
    """
    order = np.argsort(first[:, 0], kind="stable")
    blocks = [Overlaps(order[:0], order[:0], np.empty(0), np.empty(0))]
    for start in range(0, len(order), _BLOCK_SIZE):
        rows = order[start : start + _BLOCK_SIZE]
        left, right = first[rows[0], 0], first[rows, 2].max()
        columns = np.flatnonzero((second[:, 2] > left) & (second[:, 0] < right))
        areas = compute_areas(intersect_boxes(first[rows, None], second[columns]))
        hits = np.nonzero(areas)
        rows, columns, intersection = rows[hits[0]], columns[hits[1]], areas[hits]
        first_areas = compute_areas(first[rows])
        union = first_areas + compute_areas(second[columns]) - intersection
        blocks.append(Overlaps(rows, columns, intersection / union, intersection / first_areas))
    return Overlaps(*map(np.concatenate, zip(*blocks, strict=True)))


def compute_group_max(groups: np.ndarray, values: np.ndarray, group_count: int) -> np.ndarray:
    """Return the maximum of the non-negative `values` in each of `groups`; 0 for an empty one."""
    maxima = np.zeros(group_count)
    np.maximum.at(maxima, groups, values)
    return maxima


def find_group_argmax(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Return the index of the largest of `values` in each non-empty group, ordered by group."""
    order = np.argsort(-values, kind="stable")
    return order[np.unique(groups[order], return_index=True)[1]]
