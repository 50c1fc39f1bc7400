import pytest
import torch
from mmdet.registry import MODELS
from mmengine.config import ConfigDict

from tests.helpers import (
    BASELINE,
    STOCK,
    build_model,
    create_random_boxes,
    create_sample,
    randomize_weights,
)

NARROW = dict(
    model__backbone__base_channels=8,
    model__backbone__stem_channels=8,
    model__neck__out_channels=64,
    model__bbox_head__in_channels=64,
    model__bbox_head__feat_channels=64,
    model__bbox_head__num_classes=3,
)


def build_model_pair(ours=None, stock=None):
    torch.manual_seed(0)
    theirs = randomize_weights(
        build_model(STOCK, **NARROW, model__neck__in_channels=[32, 64, 128, 256], **stock or {})
    )
    options = dict(model__bbox_head__loss_bbox__k=0, model__precision="fp32", **ours or {})
    own = build_model(BASELINE, **NARROW, model__neck__in_channels=[64, 128, 256], **options)
    theirs.bbox_head.conv_reg.bias.data += 2
    own.load_state_dict(theirs.state_dict())
    return own, theirs


@pytest.mark.parametrize(
    ("ours", "stock"),
    [
        ({}, {}),
        (dict(model__fast_path=False), {}),
        (dict(model__neck__p6_from="C5"), dict(model__neck__add_extra_convs="on_input")),
        (
            dict(model__bbox_head__quality_tower="class"),
            dict(model__bbox_head__centerness_on_reg=False),
        ),
        (dict(model__bbox_head__distances="pixels"), dict(model__bbox_head__norm_on_bbox=False)),
        (
            dict(model__bbox_head__assigner__center_radius=None),
            dict(model__bbox_head__center_sampling=False),
        ),
        (
            dict(model__bbox_head__dcn_on_last_conv=True, model__fast_path=False),
            dict(model__bbox_head__dcn_on_last_conv=True),
        ),
    ],
)
def test_losses_and_gradients_on_the_same_weights(ours, stock):
    """In fp64, since each CPU's fp32 rounding tips other ReLUs, and with them single gradients."""
    gradients = compute_gradients_of_equal_losses(build_model_pair(ours, stock), torch.float64)
    torch.testing.assert_close(*gradients, rtol=1e-4, atol=2e-6)


@pytest.mark.parametrize("dcn", [False, True])
def test_losses_and_gradients_by_winograd_and_dcn(dcn):
    """On the fast path both run only in fp32, so this goes by each tensor's norm."""
    options = dict(model__bbox_head__dcn_on_last_conv=dcn)
    ours, stock = compute_gradients_of_equal_losses(
        build_model_pair(options, options), torch.float32
    )
    for name, expected in stock.items():
        assert (ours[name] - expected).norm() <= 1e-2 * expected.norm(), name


def compute_gradients_of_equal_losses(models, dtype):
    images = torch.randn(3, 3, 160, 224).to(dtype)
    boxes = create_random_boxes(9, 160, 224), torch.zeros(0, 4), torch.tensor([[5.0, 5, 220, 150]])
    samples = [create_sample(own, 160, 224) for own in boxes]
    losses = [model.to(dtype).train()(images, samples, mode="loss") for model in models]
    torch.testing.assert_close(*losses, rtol=1e-4, atol=1e-5, check_dtype=False)

    for own in losses:
        sum(own.values()).backward()
    return [{n: p.grad for n, p in m.named_parameters() if p.requires_grad} for m in models]


def test_outputs_on_the_same_weights_and_in_either_mode():
    ours, stock = build_model_pair()
    images = torch.randn(1, 3, 150, 210)  # sizes that don't halve evenly
    expected = list(stock.train()(images))  # stock's distances are in strides only in this mode
    for mode in (True, False):
        torch.testing.assert_close(list(ours.train(mode)(images)), expected, rtol=1e-4, atol=1e-4)


def test_joint_quality_equals_mmdet_losses_on_stock_targets():
    from mmdet.models.losses import GIoULoss, QualityFocalLoss
    from mmdet.structures.bbox import bbox_overlaps, distance2bbox

    ours, stock = build_model_pair()
    ours.bbox_head.quality = "joint"
    gt_instances = [create_sample(create_random_boxes(9, 160, 224), 160, 224).gt_instances]
    logits, distances, _ = ours(torch.randn(1, 3, 160, 224))
    actual = ours.bbox_head.loss_by_feat(logits, distances, None, gt_instances, [])

    points = stock.bbox_head.prior_generator.grid_priors(
        [map_.shape[2:] for map_ in logits], device="cpu"
    )
    labels, targets = map(torch.cat, stock.bbox_head.get_targets(points, gt_instances))
    rows, predicted = (torch.cat([m[0].flatten(1).T for m in maps]) for maps in (logits, distances))
    boxes = [distance2bbox(torch.zeros(1, 2), sides) for sides in (predicted, targets)]
    ious = bbox_overlaps(*boxes, is_aligned=True).detach() * (labels < 3)
    expected = dict(
        loss_cls=QualityFocalLoss()(rows, (labels, ious), avg_factor=ious.sum()),
        loss_bbox=GIoULoss()(*(b[labels < 3] for b in boxes), ious[labels < 3], ious.sum()),
    )
    assert ious.sum() > 1
    torch.testing.assert_close(actual, expected)
    torch.testing.assert_close(
        *(
            torch.autograd.grad(sum(x.values()), distances, retain_graph=True)
            for x in (actual, expected)
        )
    )


def does_loss_fall(model, key):
    images, samples = (
        torch.randn(1, 3, 128, 128),
        [create_sample(create_random_boxes(4, 128, 128, 30), 128, 128)],
    )
    optimizer = torch.optim.Adam(model.bbox_head.parameters(), 1e-3)
    history = []
    for _ in range(15):
        total, parts = model.parse_losses(model(images, samples, mode="loss"))
        optimizer.zero_grad()
        total.backward()
        optimizer.step()
        history.append(parts[key].item())
    return history[-1] < 0.8 * history[0]


def test_ciou_trains_in_our_head():
    torch.manual_seed(0)
    ciou = dict(_delete_=True, type="CIoULoss")
    options = dict(model__neck__in_channels=[64, 128, 256], model__bbox_head__loss_bbox=ciou)
    options.update(model__bbox_head__distance_bias=1.0)  # empty boxes have no aspect ratio
    assert does_loss_fall(build_model(BASELINE, **NARROW, **options), "loss_bbox")


def test_our_loss_and_neck_train_in_atss():
    torch.manual_seed(0)
    neck = dict(
        _delete_=True,
        type="FCOSFPN",
        in_channels=[32, 64, 128, 256],
        out_channels=64,
        start_level=1,
    )
    options = {key: value for key, value in NARROW.items() if "neck" not in key}
    options.update(model__neck=neck, model__bbox_head__loss_bbox__type="FCOSGIoULoss")
    assert does_loss_fall(
        build_model("mmdet::atss/atss_r50_fpn_1x_coco.py", **options), "loss_bbox"
    )


def test_head_works_in_mmdet_detector():
    torch.manual_seed(0)
    head = dict(
        type="ImprovedFCOSHead", num_classes=3, in_channels=32, feat_channels=32, strides=[8, 16]
    )
    model = MODELS.build(
        ConfigDict(
            type="SingleStageDetector",
            backbone=dict(
                type="ResNet", depth=18, base_channels=8, stem_channels=8, out_indices=(1, 2)
            ),
            neck=dict(type="FPN", in_channels=[16, 32], out_channels=32, num_outs=2),
            bbox_head=head,
            test_cfg=dict(score_thr=0, max_per_img=7),
        )
    )
    assert does_loss_fall(model, "loss_cls")
    (result,) = model(
        torch.randn(1, 3, 64, 64), [create_sample(torch.zeros(0, 4), 64, 64)], mode="predict"
    )
    assert len(result.pred_instances) == 7
