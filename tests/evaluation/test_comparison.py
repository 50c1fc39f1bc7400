from types import SimpleNamespace

import numpy as np
from PIL import Image

from fcos_ext.evaluation.comparison import draw_comparison_grid, select_examples
from fcos_ext.evaluation.scoring import ImageResult


def create_result(object_count=0, scores=(), name="a.png"):
    boxes, labels = np.zeros((object_count, 4)), np.zeros(object_count, int)
    record = dict(boxes=boxes, labels=labels, name=name, path="image.png", width=64)
    return ImageResult(
        record, np.zeros((len(scores), 4)), np.array(scores), np.zeros(len(scores), int)
    )


def test_examples_of_a_mostly_empty_split_are_its_objects_and_false_positives():
    missed, false_positive = create_result(1), create_result(scores=[0.9])
    empty = create_result(scores=[0.1])
    results = [empty, missed, *[empty] * 50, false_positive]
    evaluation = SimpleNamespace(image_results=results, score_thr=0.5)
    assert [*map(id, select_examples(evaluation))] == [id(missed), id(false_positive)]
    evaluation.image_results = [empty] * 20
    assert len(select_examples(evaluation)) == 8


def test_grid_shows_the_file_name_and_applies_the_pixel_mapping():
    Image.fromarray(np.full((48, 64), 2000, np.uint16)).save("image.png")
    first, second = (
        np.array(draw_comparison_grid([create_result(name=name)], ["a"], 0.5, mapping))
        for name, mapping in [
            ("long/" * 50 + "\udcff1.png", None),
            ("long/" * 50 + "\udcff2.png", dict(intensity_range=(0, 4000))),
        ]
    )
    assert first[200, 200, 0] == 2000 >> 8 and second[200, 200, 0] in (127, 128)
    assert (first[:20, :480] != second[:20, :480]).any()  # the end of a long name is kept
    assert (first[:20, 484:] == second[:20, 484:]).all() and first[:20, 484:].min() < 100
