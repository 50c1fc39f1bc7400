import base64
import io
import math
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from fcos_ext.deploy.checkpoint_backend import CheckpointBackend
from fcos_ext.formats.dataset import Dataset
from fcos_ext.models import FCOSAssigner
from fcos_ext.studies import label_analysis
from fcos_ext.studies.label_analysis import (
    AssignmentRule,
    build_reference_rules,
    compute_assignment_stats,
)
from fcos_ext.studies.model_analysis import CLASS_SCORE, PRODUCT_SCORE, analyze_model
from tests.formats.writers import edit_json, write_coco
from tests.helpers import TINY, TRAINED, load_checkpoint


def count_by_brute_force(images, strides, radius):
    recalled, positives, ambiguous = set(), 0, 0
    cuts = [0, *(8 * stride for stride in strides[:-1]), math.inf]
    for image, boxes in enumerate(images):
        for level, stride in enumerate(strides):
            for x, y in (
                (x, y)
                for x in range(stride // 2, 320, stride)
                for y in range(stride // 2, 160, stride)
            ):
                candidates = [
                    ((x2 - x1) * (y2 - y1), index)
                    for index, (x1, y1, x2, y2) in enumerate(boxes)
                    if x1 < x < x2 and y1 < y < y2
                    if cuts[level] <= max(x - x1, y - y1, x2 - x, y2 - y) <= cuts[level + 1]
                    if radius is None
                    or max(abs(2 * x - x1 - x2), abs(2 * y - y1 - y2)) < 2 * radius * stride
                ]
                positives, ambiguous = (
                    positives + bool(candidates),
                    ambiguous + (len(candidates) > 1),
                )
                recalled |= {(image, min(candidates)[1])} if candidates else set()
    return len(recalled) / sum(map(len, images)), ambiguous / positives


def test_recall_and_ambiguity_equal_a_brute_force_count(tmp_path, monkeypatch):
    monkeypatch.setattr(label_analysis, "_MAX_POINTS_PER_BATCH", 2500)
    rng, images = np.random.default_rng(0), {}
    for index, count in enumerate((9, 0, 0, 20, 4)):
        corners = rng.integers(0, (80, 40), (count, 2))
        ends = corners + 1 + (rng.random((count, 2)) ** 2 * (79, 39)).astype(int)
        images[f"{index}.jpg"] = [("cat", *box) for box in np.hstack([corners, ends]).tolist()]
    split = Dataset(write_coco(tmp_path / "d", scenes={"val": images})).get_split("val")
    doubled = [[[2 * value for value in box] for _, *box in objects] for objects in images.values()]
    for rule in build_reference_rules(
        AssignmentRule(FCOSAssigner(), [8, 16, 32], (320, 160))
    ).values():
        stats, expected = (
            compute_assignment_stats(split, rule),
            count_by_brute_force(doubled, rule.strides, rule.assigner.center_radius),
        )
        assert (stats.recall, stats.ambiguity) == pytest.approx(expected)
        assert 0 < min(expected) <= max(expected) < 1


@pytest.mark.parametrize("checkpoint", [[], [TRAINED]])
def test_page_is_self_contained_and_escapes_names(checkpoint, fcos, own_shapes):
    for split in ("train", "val", "test"):
        edit_json(own_shapes / f"{split}.json", lambda d: d["categories"][0].update(name="<b>&"))
    fcos("analyze", *checkpoint, "--data", own_shapes, "--out", "page.html")
    page = Path("page.html").read_text()
    assert "&lt;b&gt;&amp;" in page and "<b>" not in page
    assert {*re.findall(r'(?:src|href)="(\w+)', page)} == {"data"}
    assert ("Errors by type" in page) == bool(checkpoint)


def test_centerness_moves_scores_left(shapes):
    analysis = analyze_model(CheckpointBackend(TRAINED), Dataset(shapes), "val")
    before, after = analysis.candidates[CLASS_SCORE], analysis.candidates[PRODUCT_SCORE]
    assert len(before) == len(after) > 50
    assert (np.sort(after[:, 0]) < np.sort(before[:, 0])).all()


def test_page_of_a_joint_quality_head_has_no_centerness(fcos, shapes):
    checkpoint = load_checkpoint(TRAINED)
    checkpoint["config"]["model"]["bbox_head"]["quality"] = "joint"
    for name in ("weight", "bias"):
        del checkpoint["state_dict"][f"bbox_head.conv_centerness.{name}"]
    torch.save(checkpoint, "model.pth")
    fcos("analyze", "model.pth", "--data", shapes, "--out", "page.html")
    text = re.sub(r'"data:[^"]+"', "", Path("page.html").read_text())
    assert "Score against IoU" in text and "centerness" not in text.lower()


def test_tiled_rule_keeps_the_scale_of_a_tile(shapes):
    split = Dataset(shapes).get_split("val")  # 128 x 96
    sizes, boxes = AssignmentRule(FCOSAssigner(), [8], (64, 64), tile_size=32).resize_boxes(split)
    assert (sizes == (256, 192)).all()
    np.testing.assert_allclose(boxes, 2 * split.boxes, rtol=1e-6)


def test_page_uses_the_stored_pixel_mapping_and_tile_size(fcos, shapes):
    checkpoint = load_checkpoint(TRAINED)
    checkpoint["config"].update(tile_size=80, pixel_mapping=dict(intensity_range=[0, 2550]))
    torch.save(checkpoint, "model.pth")
    fcos("analyze", "model.pth", "--data", shapes, "--out", "page.html")
    page = Path("page.html").read_text()
    assert "in tiles of 80 px" in page
    encoded = re.findall(r'data:image/jpeg;base64,([^"]+)', page)
    medians = [np.median(Image.open(io.BytesIO(base64.b64decode(text)))) for text in encoded]
    assert len(medians) > 5 and max(medians) <= 26  # a tenth of the 8-bit range


def test_other_assigner_is_reported(fcos, shapes):
    Path("atss.py").write_text(
        f"_base_ = {str(TINY)!r}\n"
        "model = dict(bbox_head=dict(assigner=dict(_delete_=True, type='ATSSAssigner', topk=9)))"
    )
    assert "is not an FCOSAssigner" in fcos("analyze", "--data", shapes, "--config", "atss.py")
