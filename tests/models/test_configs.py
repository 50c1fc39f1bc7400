import functools

import pytest
import torch
from mmengine.optim import build_optim_wrapper

from fcos_ext.config.loading import load_config
from fcos_ext.files import get_config_directory
from fcos_ext.ops.locations import get_levels
from tests.helpers import (
    BASELINE,
    NARROW_R50,
    build_model,
    create_random_boxes,
    create_sample,
    randomize_weights,
)

SHIPPED = sorted(path.stem for path in get_config_directory().glob("[!_]*/*.py"))
ABLATIONS = sorted(path.stem for path in get_config_directory().glob("ablations/*.py"))


@pytest.mark.parametrize("name", SHIPPED)
def test_every_config_takes_a_step(name):
    from mmengine.model import revert_sync_batchnorm

    torch.manual_seed(0)
    options = NARROW_R50 if name in ABLATIONS else {}  # BASELINE's case builds their backbone
    model = revert_sync_batchnorm(build_model(name, **options)).train()
    for key, value in model.state_dict().items():
        if key.endswith("bn3.weight"):  # there are no ImageNet weights to keep the scale in hand
            value.fill_(0.1)
    wrapper = build_optim_wrapper(model, load_config(name).optim_wrapper)
    before = model.bbox_head.conv_cls.weight.clone()
    samples = [create_sample(create_random_boxes(3, 64, 64, 16), 64, 64) for _ in range(2)]
    losses = model.train_step(
        dict(inputs=torch.randint(256, (2, 3, 64, 64)), data_samples=samples), wrapper
    )
    assert losses["loss"].isfinite() and wrapper.skipped == 0
    assert not torch.equal(before, model.bbox_head.conv_cls.weight)


@functools.cache
def compute_behavior(name):
    """What a config's neck and head do to fixed features, with the same weights where they fit."""
    from mmdet.registry import MODELS

    model = load_config(name).model
    model.bbox_head.update(
        num_classes=3, in_channels=64, feat_channels=64, test_cfg=dict(score_thr=0)
    )
    model.neck.update(in_channels=[8, 16, 32], out_channels=64)
    neck, head = MODELS.build(model.neck), MODELS.build(model.bbox_head)
    for key, tensor in {**neck.state_dict(), **head.state_dict()}.items():
        torch.manual_seed(sum(key.encode()))
        tensor.normal_(0, 0.05) if tensor.dim() == 4 else tensor.uniform_(0.5, 1)
    torch.manual_seed(0)
    features = neck([torch.randn(1, c, s, s) for c, s in ((8, 32), (16, 16), (32, 8))])
    samples = [create_sample(create_random_boxes(12, 256, 256, 30), 256, 256)]
    logits, distances, quality = head(features)
    detections = head.predict(features, samples)[0]
    gt_boxes, levels = samples[0].gt_instances.bboxes[None], get_levels(features, head.strides)
    gt_indices = head.assigner.assign_batch(gt_boxes, levels).gt_indices
    return dict(
        p6=features[3],
        logits=logits[0],
        distances=distances[0],
        quality=quality and quality[0],
        positives=(gt_indices >= 0).nonzero(),
        scores=detections.scores,
        **{"loss_centerness": None, **head.loss(features, samples)},
    )


ASSIGNMENT = {"positives", "loss_cls", "loss_bbox", "loss_centerness"}
CHANGES = {
    "radius_1": ASSIGNMENT,
    "radius_2": ASSIGNMENT,
    "no_center_sampling": ASSIGNMENT,
    "iou_loss": {"loss_bbox"},
    "centerness_on_cls": {"quality", "loss_centerness", "scores"},
    "no_centerness": {"quality", "loss_centerness", "loss_bbox", "scores"},
    "iou_quality": {"loss_centerness", "loss_bbox"},
    "pixel_targets": {"distances", "loss_bbox"},
    "p6_from_c5": {"p6", "loss_cls"},
    "no_group_norm": {"logits", "distances", "quality", "scores", *ASSIGNMENT} - {"positives"},
    "product_score": {"scores"},
    "iccv_2019": {"distances", "quality", "scores", *ASSIGNMENT},
}


@pytest.mark.parametrize("name", ABLATIONS)
def test_each_ablation_changes_what_it_names(name):
    base, variant = compute_behavior(BASELINE), compute_behavior(name)
    changed = {
        key
        for key, value in variant.items()
        if value is None
        or value.shape != base[key].shape
        or not torch.allclose(value, base[key], atol=1e-5)
    }
    follows_from_nms = {"scores"} if name in ("pixel_targets", "p6_from_c5") else set()
    assert changed - follows_from_nms == CHANGES[name]


def test_the_directions_of_the_changes():
    names = "radius_1", BASELINE, "radius_2", "no_center_sampling"
    counts = [len(compute_behavior(name)["positives"]) for name in names]
    assert counts == sorted(counts)
    torch.testing.assert_close(
        compute_behavior("product_score")["scores"].sqrt(), compute_behavior(BASELINE)["scores"]
    )


def test_iccv_2019_is_its_five_ablations_together():
    base = load_config(BASELINE).model.bbox_head
    together = dict(base)
    for name in (
        "no_center_sampling",
        "pixel_targets",
        "centerness_on_cls",
        "iou_loss",
        "product_score",
    ):
        together.update(
            {k: v for k, v in load_config(name).model.bbox_head.items() if v != base[k]}
        )
    assert load_config("iccv_2019").model.bbox_head == together


def test_norms_have_no_weight_decay_and_groups_are_few():
    model = randomize_weights(build_model(BASELINE))
    groups = build_optim_wrapper(model, load_config(BASELINE).optim_wrapper).optimizer.param_groups
    decay = {id(p): group.get("weight_decay") for group in groups for p in group["params"]}
    layer = model.bbox_head.cls_convs[0]
    assert (decay[id(layer.gn.weight)], decay[id(layer.conv.weight)]) == (0, 1e-4)
    assert len(groups) <= 3


@pytest.mark.parametrize("name", SHIPPED)
def test_test_pipelines_have_the_transforms_that_mmdet_clients_expect(name):
    transform_types = [
        transform.type for transform in load_config(name).test_dataloader.dataset.pipeline
    ]
    assert transform_types[:2] == ["LoadImageFromFile", "Resize"]
