"""Which ground-truth box each point is trained on."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from fcos_ext.ops.locations import (
    Levels,
    cache_constants,
    compute_point_coordinates,
    count_points,
    encode_distances,
    generate_points,
)

_MAX_PAIRS_PER_CHUNK = 1 << 21
_MIN_DISTANCE = 0.01  # in strides


class Assignment(NamedTuple):
    gt_indices: Tensor  # (N, L) index into M; -1 is background
    is_fallback: Tensor  # (N, L) whether a positive is only the point nearest to its box


def find_candidate_pairs(
    boxes: Tensor, levels: Levels, range_cuts: Sequence[float], radius: float | None
) -> Iterator[tuple[Tensor, Tensor]]:
    """Test a window of points around the center of each of the (B, 4) `boxes`, on all `levels`.

    A point is a candidate for a box when
      1. it is strictly inside the box,
      2. it is less than `radius` strides from the box's center on both axes (None: anywhere), and
      3. low <= max(l, t, r, b) <= high, the level's range in pixels between its `range_cuts`.

    Yields, for consecutive chunks of B, each box's indices into L and whether each is a candidate.
    """
    strides, heights, widths, offsets, lows, highs = _get_level_table(
        levels, tuple(range_cuts), boxes.device
    )
    rows, columns = _get_window_size(levels, range_cuts, radius)
    chunk_size = max(_MAX_PAIRS_PER_CHUNK // (len(levels) * rows * columns), 1)
    reach = highs if radius is None else radius * strides  # rule 3 implies |dx| <= high
    for chunk in [boxes] if len(boxes) <= chunk_size else boxes.split(chunk_size):
        window = rows, columns
        if radius is None and chunk.is_cpu and not torch.compiler.is_compiling():
            # Small boxes need small windows. On a GPU, reading their size would synchronize.
            cell_count = int((chunk[:, 2:] - chunk[:, :2]).max()) // levels[0].stride + 3
            window = min(rows, cell_count), min(columns, cell_count)
        x1, y1, x2, y2 = chunk[:, :, None, None].unbind(1)
        ys, is_valid_y, max_tb = _scan_axis(y1, y2, strides, heights, window[0], reach)
        xs, is_valid_x, max_lr = _scan_axis(x1, x2, strides, widths, window[1], reach)
        longest = torch.maximum(max_tb[..., :, None], max_lr[..., None, :]).flatten(2)
        is_valid = (is_valid_y[..., :, None] & is_valid_x[..., None, :]).flatten(2)
        point_indices = (ys * widths + offsets)[..., :, None] + xs[..., None, :]
        is_candidate = is_valid & (lows <= longest) & (longest <= highs)
        yield point_indices.flatten(1), is_candidate.flatten(1)


@cache_constants
def _get_level_table(
    levels: Levels, range_cuts: tuple[float, ...], device: torch.device
) -> list[Tensor]:
    """(K, 1) strides, heights, widths, first indices into L, and ends of the regression ranges."""
    point_counts = count_points(levels)
    offsets = [sum(point_counts[:index]) for index in range(len(levels))]
    cuts = [0.0, *(float(cut) for cut in range_cuts), math.inf]
    sizes = [[level[field] for level in levels] for field in range(3)]
    # torch.full, because torch.tensor would copy from the host and synchronize.
    columns: list[Sequence[float]] = [*sizes, offsets, cuts[:-1], cuts[1:]]
    return [
        torch.stack([torch.full((1,), value, device=device) for value in column])
        for column in columns
    ]


def _get_window_size(
    levels: Levels, range_cuts: Sequence[float], radius: float | None
) -> tuple[int, int]:
    """The rows and columns that hold all candidates of a box, on any level."""
    if radius is not None:
        return (math.ceil(2 * radius) + 1,) * 2
    pairs = zip(range_cuts, levels, strict=False)
    size = max([1] + [int(2 * cut / level.stride) + 2 for cut, level in pairs])
    return max(size, levels[-1].height), max(size, levels[-1].width)


def _scan_axis(
    start: Tensor, end: Tensor, strides: Tensor, sizes: Tensor, window: int, reach: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """(B, K, window) cells on one axis, whether each passes rules 1 and 2, and max(l, r)."""
    center = (start + end) / 2
    first = (center / strides - window / 2).round().long().minimum(sizes - window).clamp(min=0)
    cells = first + torch.arange(window, device=start.device)
    position = compute_point_coordinates(cells, strides)
    low, high = start.maximum(center - reach), end.minimum(center + reach)
    is_valid = (low < position) & (position < high) & (cells < sizes)
    return cells * is_valid, is_valid, torch.maximum(position - start, end - position)


def find_nearest_points(boxes: Tensor, levels: Levels) -> Tensor:
    """For each of `boxes`, the index of the point of the finest of `levels` nearest its center."""
    stride, height, width = levels[0]
    x, y = ((boxes[:, :2] + boxes[:, 2:]) / (2 * stride)).long().unbind(1)
    return y.clamp(0, height - 1) * width + x.clamp(0, width - 1)


def assign_targets(
    gt_boxes: Tensor,
    levels: Levels,
    *,
    range_cuts: Sequence[float],
    radius: float | None,
    nearest_fallback: bool = False,
) -> Assignment:
    """Give each point the smallest of the (N, M, 4) `gt_boxes` that it is a candidate for.

    The first box wins a tie. `levels`, `range_cuts` and `radius` are as in `find_candidate_pairs`.
    With `nearest_fallback`, which is not in the paper, a box without candidates gets its nearest
    point.
    """
    image_count, padded_count, _ = gt_boxes.shape
    box_count, point_count = image_count * padded_count, sum(count_points(levels))
    boxes = gt_boxes.flatten(0, 1)
    areas, order = ((boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])).sort(stable=True)
    boxes, image_offsets = boxes[order], order[:, None] // padded_count * point_count

    # Sorted by area, the smallest box has the lowest rank. `box_count` stands for background.
    matched_ranks = order.new_full((image_count * point_count,), box_count)
    ranks, has_candidate, start = torch.arange(box_count, device=boxes.device), [], 0
    for point_indices, is_candidate in find_candidate_pairs(boxes, levels, range_cuts, radius):
        chunk = slice(start, start + len(point_indices))
        values = torch.where(is_candidate, ranks[chunk, None], box_count).flatten()
        indices = (image_offsets[chunk] + point_indices).flatten()
        matched_ranks.scatter_reduce_(0, indices, values, "amin")
        has_candidate.append(is_candidate.any(1))
        start = chunk.stop
    needs_fallback = ~torch.cat(has_candidate) & (areas > 0)
    if nearest_fallback:
        indices = image_offsets[:, 0] + find_nearest_points(boxes, levels)
        values = torch.where(needs_fallback, ranks, box_count)
        matched_ranks.scatter_reduce_(0, indices, values, "amin")

    matched_ranks = matched_ranks.view(image_count, point_count)
    return Assignment(
        torch.nn.functional.pad(order % padded_count, (0, 1), value=-1)[matched_ranks],
        torch.nn.functional.pad(needs_fallback, (0, 1))[matched_ranks],
    )


def compute_distance_targets(gt_boxes: Tensor, gt_indices: Tensor, levels: Levels) -> Tensor:
    """Return (N, L, 4) distances in strides, from the points of `levels` to their `gt_boxes`.

    `gt_indices` is an `Assignment`'s. Background points get 1, which keeps masked losses finite.
    """
    points, strides = generate_points(levels, gt_boxes.device)
    matched_boxes = gt_boxes.gather(1, gt_indices.clamp(min=0)[..., None].expand(-1, -1, 4))
    distances = encode_distances(points, matched_boxes) / strides
    # A fallback positive may lie outside its box, which a ReLU's output can't express.
    distances = torch.where(distances > 0, distances, _MIN_DISTANCE)
    return torch.where(gt_indices[..., None] >= 0, distances, 1.0)
