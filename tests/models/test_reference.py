"""The registered head against outputs of the authors' implementation."""

import json

import numpy as np
import pytest
import torch
from mmdet.registry import MODELS
from mmengine.structures import InstanceData

from fcos_ext.config.loading import load_config
from fcos_ext.models.criterion import pad_ground_truth
from fcos_ext.ops.assignment import compute_distance_targets
from fcos_ext.ops.locations import get_levels
from tests.helpers import BASELINE, SHARED, create_meta, needs_shared

CASES = "all_empty boundary coco crowded no_sampling_topk one_empty quality_iou radius_large"


@needs_shared
@pytest.mark.parametrize("case", CASES.split())
def test_reference(case):
    stored = dict(np.load(SHARED / "reference" / f"{case}.npz"))
    options = json.loads(str(stored.pop("options")))
    stored = {key: torch.from_numpy(np.asarray(value)) for key, value in stored.items()}
    model = load_config(BASELINE).model
    model.bbox_head.update(num_classes=options["num_classes"], quality=options["quality"])
    model.bbox_head.assigner.center_radius = options["center_radius"]
    model.bbox_head.loss_bbox.mode = options["box_loss"]
    head = MODELS.build(dict(model.bbox_head, test_cfg=model.test_cfg))
    names = ("cls", "reg", "ctr")
    outputs = [[stored[f"{name}_{n}"].float().requires_grad_() for n in range(5)] for name in names]
    gt_instances = [
        InstanceData(bboxes=stored[f"gt_boxes_{i}"], labels=stored[f"gt_labels_{i}"].long())
        for i in range(len(stored["cls_0"]))
    ]
    metas = [create_meta(*stored["image_size"].tolist())] * len(gt_instances)

    levels, ground_truth = get_levels(outputs[0], head.strides), pad_ground_truth(gt_instances)
    gt_indices = head.assigner.assign_batch(ground_truth.boxes, levels).gt_indices
    labels = torch.cat([stored[f"labels_{n}"].flatten(1) for n in range(5)], 1).long()
    targets = torch.cat([stored[f"targets_{n}"].flatten(2) for n in range(5)], 2).transpose(1, 2)
    is_positive, matched_labels = gt_indices >= 0, ground_truth.labels.gather(1, gt_indices.relu())
    assert torch.equal(torch.where(is_positive, matched_labels, options["num_classes"]), labels)
    distances = compute_distance_targets(ground_truth.boxes, gt_indices, levels)
    torch.testing.assert_close(distances[is_positive], targets[is_positive], rtol=0, atol=1e-5)

    losses = head.loss_by_feat(*outputs, gt_instances, metas)
    assert list(losses) == ["loss_cls", "loss_bbox", "loss_centerness"]
    for key, loss in losses.items():
        assert loss.item() == pytest.approx(stored[key].item(), rel=1e-6, abs=1e-5), key
    sum(losses.values()).backward()
    for name, maps in zip(names, outputs, strict=True):
        for n, map_ in enumerate(maps):
            torch.testing.assert_close(map_.grad, stored[f"grad_{name}_{n}"], rtol=1e-5, atol=1e-6)

    with torch.no_grad():
        results = head.predict_by_feat(*outputs, batch_img_metas=metas, rescale=False)
    for i, detections in enumerate(results):
        assert detections.labels.tolist() == stored[f"det_labels_{i}"].tolist()
        torch.testing.assert_close(detections.scores, stored[f"det_scores_{i}"], rtol=0, atol=1e-5)
        torch.testing.assert_close(detections.bboxes, stored[f"det_boxes_{i}"], rtol=0, atol=0.01)
