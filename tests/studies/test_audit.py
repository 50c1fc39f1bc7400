import csv
import itertools
import json
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from torchvision.ops import box_iou

from benchmarks.audit import count_found_errors, plant_errors
from fcos_ext.formats.records import Record
from fcos_ext.images.detections import DetectionArrays
from fcos_ext.studies.audit import report
from fcos_ext.studies.audit.calibration import collect_evidence
from fcos_ext.studies.audit.matching import compute_matching_marginals
from fcos_ext.studies.audit.overlaps import find_overlaps
from fcos_ext.studies.audit.ranking import rank_label_errors
from tests.formats.writers import edit_json
from tests.helpers import TRAINED


def test_overlaps_equal_dense_iou():
    corners = np.random.default_rng(0).random((2, 600, 2)) * 500
    first, second = np.concatenate([corners, corners + corners[:, ::-1] / 10], axis=2)
    pairs, actual = find_overlaps(first, second), np.zeros((600, 600))
    actual[pairs.first, pairs.second] = pairs.iou
    np.testing.assert_allclose(actual, box_iou(torch.tensor(first), torch.tensor(second)))


def test_marginals_equal_enumeration_of_matchings():
    labels, objects = np.array([0, 0, 1, 1, 2]), np.array([0, 1, 1, 2, 1])  # a tree
    rng = np.random.default_rng(0)
    pair_weights, label_weights, object_weights = (rng.random(count) * 5 for count in (5, 3, 3))
    totals, partition = np.zeros(11), 0
    for mask in map(np.array, itertools.product([False, True], repeat=5)):
        label_counts, object_counts = (np.bincount(x[mask], minlength=3) for x in (labels, objects))
        if max(*label_counts, *object_counts) <= 1:
            chosen = np.concatenate([mask, label_counts == 0, object_counts == 0])
            weight = np.concatenate([pair_weights, label_weights, object_weights])[chosen].prod()
            totals, partition = totals + weight * chosen, partition + weight
    actual = compute_matching_marginals(
        labels, objects, pair_weights, label_weights, object_weights
    )
    np.testing.assert_allclose(np.concatenate(actual), totals / partition)


def simulate_model(image_count=60):
    """Images of 12 objects on a grid, and noisy detections of them among false positives."""
    rng, records, detections = np.random.default_rng(0), [], []
    corners = np.array([(x, y) for x in range(40, 800, 200) for y in range(40, 600, 200)], float)
    for index in range(image_count):
        boxes = np.hstack([corners, corners + rng.uniform(40, 90, (12, 2))])
        labels = rng.integers(3, size=12)
        records.append(Record(index, "", "", 800, 600, boxes, labels, labels < 0, np.ones(12)))
        scores = np.concatenate([rng.uniform(0.5, 0.9, 12), rng.uniform(0.05, 0.3, 12)])
        predicted = np.vstack([boxes + rng.normal(0, 2, (12, 4)), boxes + 60])
        arrays = DetectionArrays(predicted, scores, np.tile(labels, 2))
        detections.append(arrays.select_rows(np.argsort(-scores)))
    return records, detections


def rank_errors(records, detections):
    return rank_label_errors(
        list(map(collect_evidence, records, detections, strict=True)), class_count=3
    )


def test_planted_errors_rank_first_with_their_types():
    records, detections = simulate_model()
    assert all(error.confidence < 0.5 for error in rank_errors(records, detections))
    corrupted, planted = plant_errors(records, 3, seed=0)
    errors = rank_errors(corrupted, detections)[: round(1.2 * len(planted))]
    for error_type in {error.error_type for error in planted}:
        expected = [error for error in planted if error.error_type == error_type]
        actual = [error for error in errors if error.error_type == error_type]
        assert count_found_errors(expected, actual).total() >= 0.75 * len(expected), error_type


def test_objects_in_a_crowd_region_are_not_missing():
    records, detections = simulate_model()
    for is_crowd in (True, False):
        region = np.array([[0.0, 0, 800, 600]] * is_crowd).reshape(-1, 4)
        count = len(region)
        records[0] = Record(
            0, "", "", 800, 600, region, np.zeros(count, int), np.ones(count, bool), np.ones(count)
        )
        errors = rank_errors(records, detections)
        assert any(error.image_index == 0 for error in errors) != is_crowd


def test_no_labels_or_no_detections():
    records, detections = simulate_model(2)
    empty = [arrays.select_rows(slice(0)) for arrays in detections]
    unlabeled = [record.remap_labels(np.full(3, -1)) for record in records]
    assert rank_errors(unlabeled, empty) == []
    for arguments in ((records, empty), (unlabeled, detections)):
        assert all(error.confidence < 0.1 for error in rank_errors(*arguments))


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def test_command_reports_a_wrong_class_as_text(fcos, own_shapes, monkeypatch):
    checkpoint = torch.load(TRAINED, weights_only=True)
    checkpoint["meta"]["dataset_meta"]["classes"][0] = "=<b>ü"  # the circles
    torch.save(checkpoint, "model.pth")
    for split in ("train", "val", "test"):
        edit_json(own_shapes / f"{split}.json", lambda d: d["categories"][0].update(name="=<b>ü"))
    document = json.loads((own_shapes / "train.json").read_text())
    circle, square = (category["id"] for category in document["categories"][:2])
    annotation = max(
        (item for item in document["annotations"] if item["category_id"] == circle),
        key=lambda item: item["bbox"][2],
    )
    annotation["category_id"] = square
    (own_shapes / "train.json").write_text(json.dumps(document))
    before = read_files(own_shapes)

    monkeypatch.setattr(report, "MAX_CROP_COUNT", 2)
    command = "audit", "model.pth", "--data", own_shapes, "--work-dir", "audit"
    fcos(*command)
    assert read_files(own_shapes) == before
    rows = list(csv.DictReader(Path("audit/label_errors.csv").read_text("utf-8-sig").splitlines()))
    x, y, width, height = annotation["bbox"]
    assert list(rows[0].values())[1:4] == ["wrong_class", "square", "'=<b>ü"]
    assert [float(rows[0][key]) for key in ("x1", "y1", "x2", "y2")] == pytest.approx(
        [x, y, x + width, y + height], abs=0.1
    )
    assert rows[0]["image"].startswith("train/") and (own_shapes / rows[0]["image"]).is_file()
    confidences = [float(row["confidence"]) for row in rows]
    assert confidences == sorted(confidences, reverse=True) and len(rows) > 2
    page = Path("audit/label_errors.html").read_text("utf-8")
    assert "Suggestion: =&lt;b&gt;ü" in page and "<b>" not in page
    assert re.findall(r'(?:src|href)="(\w+)', page) == ["data"] * 2

    fcos(*command, "--split", "val")  # replaces its own files
    Path("audit/label_errors.csv").write_text("my notes")
    assert "not an audit's output" in fcos(*command, fails=True)
    assert Path("audit/label_errors.csv").read_text() == "my notes"


def test_classes_that_the_model_lacks_are_not_audited(fcos, own_shapes):
    for split in ("train", "val", "test"):
        edit_json(own_shapes / f"{split}.json", lambda d: d["categories"][0].update(name="ring"))
    assert "lacks them: ring" in fcos("audit", TRAINED, "--data", own_shapes, "--work-dir", "audit")
    assert "ring" not in Path("audit/label_errors.csv").read_text()
