"""The detector here is exact: it returns the connected components of an image of class indices."""

import cv2
import numpy as np
import pytest

from fcos_ext.images import tile_merge
from fcos_ext.images.tiles import compute_tile_spans, detect_tiled

TILE_SIZE = 100


def create_detector(rng, min_side):
    def detect_components(image):
        rows = []
        for label in range(2):
            mask = (image[..., label] > 127).astype(np.uint8)
            for x, y, width, height, _ in cv2.connectedComponentsWithStats(mask)[2][1:]:
                if max(width, height) >= min_side:
                    rows.append([x, y, x + width, y + height, rng.uniform(0.6, 0.9), label])
        table = np.float32(sorted(rows, key=lambda row: -row[4])).reshape(-1, 6)
        return table[:, :4] + rng.uniform(-0.4, 0.4, (len(rows), 4)), table[:, 4], table[:, 5]

    return lambda images: [detect_components(image) for image in images]


def draw_scene(rng, width, height, side_limits):
    image, objects = np.zeros((height, width, 3), np.uint8), []
    for limit in side_limits:
        box_width, box_height = rng.integers(max(limit // 2, 5), limit, 2)
        x, y = rng.integers(0, [width - box_width + 1, height - box_height + 1])
        if not image[
            max(y - 14, 0) : y + box_height + 14, max(x - 14, 0) : x + box_width + 14
        ].any():
            label = rng.integers(2)
            image[y : y + box_height, x : x + box_width, label] = 255
            objects.append([x, y, x + box_width, y + box_height, label])
    return image, np.array(objects)


@pytest.mark.parametrize("seed", range(12))
def test_each_object_is_found_once(seed):
    """Sizes range from below the overlap, through too small for the whole image, to 2 tiles."""
    rng = np.random.default_rng(seed)
    width, height = rng.integers(230, 700, 2)
    image, objects = draw_scene(rng, width, height, [220] + [60] * 20 + [24] * 80 + [10] * 80)
    boxes, scores, labels = detect_tiled(
        image, create_detector(rng, min_side=4), scale=[TILE_SIZE], tile_size=TILE_SIZE
    )
    assert len(boxes) == len(objects) and (np.diff(scores) <= 0).all()
    errors = np.abs(objects[:, None, :4] - boxes).max(axis=2)
    assert (errors.min(axis=1) <= 1.5 * max(width, height) / TILE_SIZE).all()
    assert (labels[errors.argmin(axis=1)] == objects[:, 4]).all()


def test_fragments_are_joined_when_the_whole_image_misses_the_object():
    image = np.zeros((300, 3000, 3), np.uint8)
    image[50:260, 130:390, 0] = 255
    detect_batch = create_detector(np.random.default_rng(0), min_side=12)
    boxes, _, _ = detect_tiled(image, detect_batch, scale=[TILE_SIZE], tile_size=TILE_SIZE)
    np.testing.assert_allclose(boxes, [[130, 50, 390, 260]], atol=0.5)


@pytest.mark.parametrize("length", [1, 100, 101, 180, 181, 999])
def test_tiles_cover_the_image_and_overlap(length):
    starts, ends = np.transpose(compute_tile_spans(length, TILE_SIZE))
    assert (starts[0], ends[-1]) == (0, length) and (ends[:-1] - starts[1:] >= 20).all()


def test_batches_are_bounded_and_comparisons_are_linear(monkeypatch):
    comparisons, batch_sizes = [], []
    intersect_boxes = tile_merge.intersect_boxes
    detect_batch = create_detector(np.random.default_rng(0), min_side=4)

    def count_intersections(first, second):
        comparisons[-1] += (result := intersect_boxes(first, second)).size
        return result

    def record_batch(images):
        batch_sizes.append(len(images))
        return detect_batch(images)

    monkeypatch.setattr(tile_merge, "intersect_boxes", count_intersections)
    cell = np.pad(np.full((6, 6, 1), 255, np.uint8), ((7, 7), (7, 7), (0, 2)))
    for count in (21, 63):
        comparisons.append(0)
        image = np.tile(cell, (count, count, 1))
        result = detect_tiled(image, record_batch, scale=[100], tile_size=100, batch_size=3)
        assert len(result.boxes) == count**2
    assert max(batch_sizes) == 3 and comparisons[1] < 16 * comparisons[0]  # quadratic: 81
