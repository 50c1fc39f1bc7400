import json

import numpy as np
import pytest
import torch
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from fcos_ext.data import DetectionDataset
from fcos_ext.evaluation import DetectionMetric
from tests.formats.writers import write_image, write_text

COCO_KEYS = ["AP", "AP50", "AP75", "APs", "APm", "APl", "AR1", "AR10", "AR", "ARs", "ARm", "ARl"]
CATEGORIES = [
    dict(id=7, name="c"),
    dict(id=2, name="a"),
    dict(id=40, name="unused"),
    dict(id=5, name="b"),
]


def write_coco_split(directory, boxes_per_image, first_id=1):
    """`boxes_per_image` holds, for each image, rows of category id, xywh and iscrowd."""
    images = [
        dict(id=100 - n, file_name=f"{n}.jpg", width=400, height=400)
        for n in range(len(boxes_per_image))
    ]
    for image in images:
        write_image(directory / "val" / image["file_name"], (400, 400))
    rows = [
        (image["id"], *row)
        for image, image_boxes in zip(images, boxes_per_image, strict=True)
        for row in image_boxes
    ]
    annotations = [
        dict(
            id=n,
            image_id=image,
            category_id=category,
            bbox=box,
            area=0.7 * box[2] * box[3],
            iscrowd=crowd,
        )
        for n, (image, category, box, crowd) in enumerate(rows, first_id)
    ]
    document = dict(info={}, images=images, annotations=annotations, categories=CATEGORIES)
    return write_text(directory / "val.json", json.dumps(document))


def score_predictions(file, predict, score_thr=None, **options):
    dataset = DetectionDataset(data_root=str(file), split="val", test_mode=True, **options)
    metric = DetectionMetric(predictions_file="predictions.json", score_thr=score_thr)
    metric.dataset_meta = dataset.metainfo
    for index in range(len(dataset)):
        truth = dataset._get_ground_truth(index)
        boxes, scores, labels = map(torch.tensor, predict(truth))
        detections = dict(bboxes=boxes.float(), scores=scores.float(), labels=labels.long())
        metric.process(None, [dict(truth=truth, pred_instances=detections)])
    return metric.evaluate(len(dataset))


def predict_perfectly(truth):
    return truth["boxes"], np.linspace(0.9, 0.5, len(truth["boxes"])), truth["labels"]


@pytest.mark.parametrize("seed", range(8))
def test_equals_pycocotools(seed, tmp_path):
    random = np.random.default_rng(seed)
    boxes_per_image = [
        [
            (
                int(random.choice([7, 2, 5])),
                [*random.uniform(0, 200, 2), *np.exp(random.uniform(2, 5.2, 2))],
                int(random.random() < 0.1),
            )
            for _ in range(random.integers(0, 12))
        ]
        for _ in range(14)
    ]

    def add_noise(truth):
        boxes = np.concatenate([truth["boxes"].repeat(3, 0), [[5, 5, 60, 90]]])
        boxes += random.normal(0, 0.06, boxes.shape) * np.tile(boxes[:, 2:] - boxes[:, :2], 2)
        labels = np.append(truth["labels"].repeat(3), 0)
        labels = np.where(
            random.random(len(labels)) < 0.2, random.integers(0, 4, len(labels)), labels
        )
        return (
            boxes,
            random.random(len(boxes)).round(1 + seed % 2 * 5),
            labels,
        )  # with and without ties

    file = write_coco_split(tmp_path / "d", boxes_per_image)
    subset = seed >= 6
    ours = score_predictions(file, add_noise, indices=9 if subset else None)

    truth = COCO(file)
    theirs = COCOeval(truth, truth.loadRes("predictions.json"), "bbox")
    theirs.params.imgIds = [100 - n for n in range(9 if subset else 14)]
    theirs.evaluate(), theirs.accumulate(), theirs.summarize()
    assert [ours[key] for key in COCO_KEYS] == pytest.approx(theirs.stats, abs=1e-6)
    by_class = theirs.eval["precision"][:, :, :3, 0, 2].mean((0, 1))
    assert {name: row["AP"] for name, row in ours["per_class"].items()} == pytest.approx(
        dict(zip("abc", by_class, strict=True))
    )

    matched = [image for image in theirs.evalImgs if image and image["aRng"] == [0, 1e10]]
    scores, hit, ignored = (
        np.concatenate([np.atleast_2d(image[key])[0] for image in matched])
        for key in ("dtScores", "dtMatches", "dtIgnore")
    )
    objects = sum((np.asarray(image["gtIgnore"]) == 0).sum() for image in matched)

    def compute_f1(threshold):
        kept = (scores >= threshold) & (ignored == 0)
        return 2 * (hit[kept] > 0).sum() / (kept.sum() + objects)

    assert (
        ours["F1"] == pytest.approx(max(map(compute_f1, scores))) == compute_f1(ours["score_thr"])
    )


@pytest.mark.parametrize(("count", "cap"), [(3, 100), (100, 100), (300, 500)])
def test_perfect_predictions_score_one_in_crowds_and_with_id_zero(count, cap, tmp_path):
    boxes = [(7, [n % 20 * 20, n // 20 * 20, 15, 15], 0) for n in range(count)]
    detections = score_predictions(
        write_coco_split(tmp_path / "d", [boxes, boxes[:1]], first_id=0), predict_perfectly
    )
    assert [detections[key] for key in ("AP", "AP50", "AR", "F1")] == pytest.approx([1] * 4)
    assert (
        detections["per_class"]["c"]["AP"] == pytest.approx(1)
        and detections["max_detections"] == cap
    )


def test_no_detections_give_zeros(tmp_path):
    file = write_coco_split(tmp_path / "d", [[(7, [1, 1, 20, 20], 0)]])
    detections = score_predictions(file, lambda truth: (np.zeros((0, 4)), [], []))
    assert [detections[key] for key in ("AP", "AP50", "AR", "precision", "recall")] == [0] * 5


def test_a_crowd_is_neither_found_nor_missed(tmp_path):
    file = write_coco_split(tmp_path / "d", [[(7, [200, 200, 90, 90], 1), (7, [1, 1, 20, 20], 0)]])
    for predict in (
        predict_perfectly,
        lambda truth: [part[1:] for part in predict_perfectly(truth)],
    ):
        detections = score_predictions(file, predict)
        assert (detections["AP"], detections["precision"], detections["recall"]) == pytest.approx(
            (1, 1, 1)
        )


def test_classes_on_one_side_only_are_left_out(tmp_path):
    def with_a_stranger(truth):
        return [[50, 50, 60, 60], *truth["boxes"].tolist()], [1, 0.5], [0, 1]

    file = write_coco_split(tmp_path / "d", [[(7, [1, 1, 20, 20], 0), (2, [90, 90, 20, 20], 0)]])
    detections = score_predictions(file, with_a_stranger, metainfo=dict(classes=["stranger", "C"]))
    assert list(detections["per_class"]) == ["C"] and detections["F1"] == 1


def test_a_given_score_thr_replaces_the_tuned_one(tmp_path):
    file = write_coco_split(tmp_path, [[(2, [40 * index, 10, 30, 30], 0) for index in range(5)]])
    tuned, fixed = (
        score_predictions(file, predict_perfectly, score_thr=value) for value in (None, 0.65)
    )
    assert tuned["recall"] == 1 and tuned["AP"] == fixed["AP"]
    # Of the scores 0.9, 0.8, 0.7, 0.6 and 0.5, three pass.
    assert [fixed[key] for key in ("precision", "recall", "F1")] == [1, 3 / 5, 6 / 8]
    assert fixed["score_thr"] == 0.65
    assert score_predictions(file, predict_perfectly, score_thr=0.95)["F1"] == 0
