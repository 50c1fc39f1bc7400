import pytest
import torch
from torchvision.ops import box_iou, nms

from fcos_ext.ops.decode import Detections, apply_box_voting, apply_nms
from tests.helpers import create_random_boxes


@pytest.mark.parametrize("top_k", [5, 100, 5000])
@pytest.mark.parametrize("num_classes", [1, 4, 1203])
def test_apply_nms_equals_nms_class_by_class(num_classes, top_k):
    torch.manual_seed(0)
    boxes = (
        create_random_boxes(3000, 300, 300, min_side=60) - 100
    ).round()  # many lie left of the image
    labels = torch.randint(num_classes, (40,))[torch.randint(40, (3000,))]
    scores = torch.randperm(3000) / 3000
    members = [(labels == label).nonzero()[:, 0] for label in labels.unique()]
    kept = torch.cat([indices[nms(boxes[indices], scores[indices], 0.6)] for indices in members])

    kept_detections = apply_nms(Detections(boxes, scores, labels), iou_threshold=0.6, top_k=top_k)

    assert (
        kept_detections.scores.tolist()
        == scores[kept].sort(descending=True).values[:top_k].tolist()
    )


def vote_by_brute_force(kept, candidates):
    ious = box_iou(candidates.boxes, kept.boxes).tolist()
    detections = list(zip(kept.scores.tolist(), kept.labels.tolist(), strict=True))
    sums, weights = torch.zeros_like(kept.boxes), torch.zeros(len(detections), 1)
    for box, score, label, row in zip(*candidates, ious, strict=True):
        score, label = score.item(), label.item()
        iou, index = max(
            (row[index], index)
            for index, (kept_score, kept_label) in enumerate(detections)
            if kept_label == label and kept_score >= score
        )
        if iou > 0.6 and score >= detections[index][0] / 2:
            sums[index] += box * score**2
            weights[index] += score**2
    return sums / weights


def create_candidates(count, side):
    torch.manual_seed(0)
    boxes = create_random_boxes(count, side, side, min_side=60)
    return Detections(boxes, torch.rand(count), torch.randint(3, (count,)))


@pytest.mark.parametrize("iou_threshold", [0.3, 0.6, 0.7])
def test_box_voting_equals_brute_force(iou_threshold):
    candidates = create_candidates(150, 120)
    kept = apply_nms(candidates, iou_threshold=iou_threshold, top_k=None)
    assert len(kept.scores) <= 100

    result = apply_box_voting(kept, candidates)

    torch.testing.assert_close(result.boxes, vote_by_brute_force(kept, candidates))
    assert (result.boxes - kept.boxes).abs().max() > 1
    assert torch.equal(result.scores, kept.scores)


def test_box_voting_does_not_merge_detections_that_nms_kept():
    boxes = torch.tensor([[0.0, 0, 100, 100], [10, 0, 110, 100]])
    both = Detections(boxes, torch.tensor([0.9, 0.8]), torch.tensor([0, 0]))
    assert torch.equal(apply_box_voting(both, both).boxes, boxes)


@pytest.mark.parametrize("count", [0, 100_000])
def test_box_voting_takes_any_candidate_count(count):
    """All pairs of 100,000 would take 40 GB."""
    candidates = create_candidates(count, 3000)
    kept = candidates.select(candidates.scores.argsort(descending=True))
    assert torch.equal(apply_box_voting(kept, candidates).boxes[100:], kept.boxes[100:])
