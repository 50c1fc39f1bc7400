import math

import pytest
import torch
from torch.nn.utils.rnn import pad_sequence

from fcos_ext.ops import assignment
from fcos_ext.ops.assignment import assign_targets, compute_distance_targets
from fcos_ext.ops.locations import Level

CUTS = (32, 64)
LEVELS = Level(8, 12, 16), Level(16, 6, 8), Level(32, 3, 4)


def assign_by_brute_force(boxes, radius):
    """The paper's rule, one location and one box at a time."""
    result, location = {}, 0
    for (stride, height, width), low, high in zip(
        LEVELS, (0, *CUTS), (*CUTS, math.inf), strict=True
    ):
        for y in ((row + 0.5) * stride for row in range(height)):
            for x in ((column + 0.5) * stride for column in range(width)):
                options = []
                for index, (x1, y1, x2, y2) in enumerate(boxes):
                    sides = [x - x1, y - y1, x2 - x, y2 - y]
                    off_center = max(abs(x - (x1 + x2) / 2), abs(y - (y1 + y2) / 2))
                    near = radius is None or off_center < radius * stride
                    if min(sides) > 0 and near and low <= max(sides) <= high:
                        options.append(((x2 - x1) * (y2 - y1), index, [s / stride for s in sides]))
                if options:
                    result[location] = min(options)[1:]
                location += 1
    return result


@pytest.mark.parametrize("radius", [None, 0.5, 1, 1.5, 2, 2.75, 20])
@pytest.mark.parametrize("seed", range(6))
def test_equals_brute_force(seed, radius, monkeypatch):
    monkeypatch.setattr(assignment, "_MAX_PAIRS_PER_CHUNK", 200)
    torch.manual_seed(seed)
    # On a coarse grid and past the image, so that ties and boxes on every kind of edge abound.
    step = [4, 2, 0.25][seed % 3]
    batch = []
    for count in (15, 0, 40):
        corner = (torch.rand(count, 2) * 150 - 30) // step * step
        boxes = torch.cat([corner, corner + (torch.rand(count, 2) ** 2 * 150) // step * step], 1)
        batch.append(torch.cat([boxes, boxes[:3]]))

    positives, is_fallback = list_positives(pad_sequence(batch, batch_first=True), radius=radius)

    expected = {
        (image, point): match
        for image, boxes in enumerate(batch)
        for point, match in assign_by_brute_force(boxes.tolist(), radius).items()
    }
    assert positives == expected != {} and not is_fallback.any()


def list_positives(gt_boxes, radius=1.5, **options):
    gt_indices, is_fallback = assign_targets(
        gt_boxes, LEVELS, range_cuts=CUTS, radius=radius, **options
    )
    distances = compute_distance_targets(gt_boxes, gt_indices, LEVELS)
    keys = map(tuple, (gt_indices >= 0).nonzero().tolist())
    return {key: (int(gt_indices[key]), distances[key].tolist()) for key in keys}, is_fallback


@pytest.mark.parametrize(("box", "distance"), [([12.0, 12, 76, 76], 4), ([8.0, 8, 72, 72], 2)])
def test_regression_range_includes_both_ends(box, distance):
    """Each box is 32 pixels from a point of one level."""
    assert (0, [distance] * 4) in list_positives(torch.tensor([[box]]))[0].values()


def test_padding_boxes_get_no_positive():
    assert list_positives(torch.zeros(2, 3, 4), nearest_fallback=True)[0] == {}


def test_box_between_points_gets_nearest_point_only_with_fallback():
    gt_boxes = torch.tensor([[[21.0, 13, 25, 17]]])
    assert list_positives(gt_boxes)[0] == {}
    positives, is_fallback = list_positives(gt_boxes, nearest_fallback=True)
    assert [*positives] == [(0, 1 * 16 + 2)] == [*map(tuple, is_fallback.nonzero().tolist())]
    assert min(positives[0, 18][1]) > 0
