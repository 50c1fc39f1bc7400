"""What an MMDetection user does to a model takes effect, or is refused with the fix."""

import copy

import pytest
import torch
from mmdet.registry import MODELS
from mmengine.config import ConfigDict

from fcos_ext.errors import UserError
from fcos_ext.models import ImprovedFCOSHead
from fcos_ext.models.criterion import Criterion
from fcos_ext.ops.locations import flatten_levels
from tests.helpers import (
    TINY,
    build_model,
    create_random_boxes,
    create_sample,
    randomize_weights,
)

HEAD = dict(num_classes=3, in_channels=32, feat_channels=32, stacked_convs=1)


def create_batch(box_counts=(3, 0), size=(96, 128)):
    torch.manual_seed(0)
    samples = [create_sample(create_random_boxes(n, *size, 16), *size) for n in box_counts]
    return torch.randn(len(samples), 3, *size), samples


def build_with_head(head_type):
    torch.manual_seed(0)
    return build_model(TINY, model__precision="fp32", model__bbox_head__type=head_type).train()


def test_overridden_loss_by_feat_runs_on_complete_outputs():
    class RegularizedHead(ImprovedFCOSHead):
        def loss_by_feat(self, cls_scores, bbox_preds, *args):
            losses = super().loss_by_feat(cls_scores, bbox_preds, *args)
            return {**losses, "loss_size": flatten_levels(bbox_preds).mean()}

    model, (images, samples) = build_with_head(RegularizedHead), create_batch()
    expected = flatten_levels(model(images)[1]).mean()  # no level is skipped
    torch.testing.assert_close(model(images, samples, mode="loss")["loss_size"], expected)


def test_overridden_forward_runs_in_training_and_prediction():
    class ShiftedHead(ImprovedFCOSHead):
        def forward(self, x):
            class_logits, *others = super().forward(x)
            return [logits + 9 for logits in class_logits], *others

    models, (images, samples) = (
        map(build_with_head, (ImprovedFCOSHead, ShiftedHead)),
        create_batch(),
    )
    base, shifted = models
    losses = [model(images, samples, mode="loss")["loss_cls"] for model in (base, shifted)]
    assert losses[1] > 10 * losses[0]
    counts = [len(m.eval()(images, samples, "predict")[0].pred_instances) for m in (base, shifted)]
    assert counts == [0, 100]


def test_override_of_a_method_that_is_never_called_is_refused():
    class CustomTargetsHead(ImprovedFCOSHead):
        def get_targets(self): ...

    with pytest.raises(UserError, match=r"get_targets would never run.*Override loss_by_feat"):
        build_with_head(CustomTargetsHead)


def test_replaced_box_layer_is_called():
    model, (images, _) = build_with_head(ImprovedFCOSHead), create_batch()
    head, before = model.bbox_head, model(images)[1][0]
    head.conv_reg = torch.nn.Sequential(head.conv_reg, torch.nn.Tanh())
    torch.testing.assert_close(model(images)[1][0], before.tanh())


def test_train_cfg_assigner_replaces_the_head_assigner():
    def compute_loss(**options):
        torch.manual_seed(0)
        return build_model(TINY, **options)(*create_batch(), mode="loss")["loss_cls"]

    assigner = dict(type="FCOSAssigner", center_radius=0.5, nearest_fallback=True)
    expected = compute_loss(model__bbox_head__assigner=assigner)
    assert expected != compute_loss()
    assert compute_loss(model__train_cfg=dict(assigner=assigner, debug=False)) == expected
    assert compute_loss(model__train_cfg=dict(assigner=dict(center_radius=0.5))) == expected
    with pytest.raises(UserError, match=r"model\.train_cfg\.pos_weight=2 has no effect"):
        compute_loss(model__train_cfg=dict(pos_weight=2))


def test_atss_positives_equal_those_of_mmdet_atss_head():
    model = build_model("fcos_r50_fpn_atss_1x_coco", model__backbone__depth=18)
    head, (_, samples) = model.bbox_head, create_batch((14, 0, 5), (320, 448))
    samples[2].set_metainfo(dict(pad_shape=(320, 416)))  # smaller than its batch
    anchors = dict(type="AnchorGenerator", ratios=[1.0], octave_base_scale=8, scales_per_octave=1)
    anchors.update(strides=head.strides, center_offset=0.5)  # on FCOS's points
    train_cfg = dict(model.train_cfg, allowed_border=-1, pos_weight=-1)
    stock = dict(type="ATSSHead", **HEAD, anchor_generator=anchors, train_cfg=train_cfg)
    stock = MODELS.build(ConfigDict(stock))
    sizes = [(-(-320 // stride), -(-448 // stride)) for stride in head.strides]
    gt_instances, metas = [s.gt_instances for s in samples], [s.metainfo for s in samples]
    targets = stock.get_targets(*stock.get_anchors(sizes, metas, "cpu"), gt_instances, metas)
    expected = torch.cat(targets[1], dim=1)

    outputs = [[torch.ones(3, channels, *size) for size in sizes] for channels in (3, 4, 1)]
    criterion = Criterion(head.assigner, head.loss_bbox, head.strides, "centerness", 0.25, 2)
    gt_indices = criterion._assign_by_image(outputs, gt_instances, metas).gt_indices
    assert torch.equal(torch.where(gt_indices >= 0, gt_indices % 3, 3), expected)
    assert (expected < 3).sum() > 50


@pytest.mark.parametrize(
    "assigner",
    [
        dict(type="ATSSAssigner", topk=9),
        dict(type="ATSSAssigner", topk=9, alpha=0.8),
        dict(type="TaskAlignedAssigner", topk=13),
        dict(type="SimOTAAssigner"),
        dict(type="DynamicSoftLabelAssigner"),
        dict(type="MaxIoUAssigner", pos_iou_thr=0.5, neg_iou_thr=0.4),
    ],
)
def test_mmdet_assigners_give_positives_and_finite_gradients(assigner):
    model = build_model(TINY, model__train_cfg=dict(assigner=assigner))
    losses = model(*create_batch(), mode="loss")
    sum(losses.values()).backward()
    assert losses["loss_bbox"] > 0 and model.bbox_head.boxes_without_positive < 3
    assert all(p.grad.isfinite().all() for p in model.parameters())


@pytest.mark.parametrize("change", ["replace conv", "wrap conv", "hook conv", "replace norm"])
def test_edited_resnet_block_keeps_its_batch_norm(change):
    def edit_block(block):
        torch.manual_seed(1)
        if change == "replace conv":
            block.conv1 = torch.nn.Conv2d(8, 8, 3, padding=1, bias=False)
        elif change == "wrap conv":
            block.conv1 = torch.nn.Sequential(block.conv1, torch.nn.Tanh())
        elif change == "hook conv":
            block.conv1.register_forward_hook(lambda module, inputs, output: output.tanh())
        else:
            block.bn1 = torch.nn.GroupNorm(2, 8)

    images, _ = create_batch()
    options = dict(model__precision="fp32")
    fast, plain = (build_model(TINY, model__fast_path=on, **options) for on in (True, False))
    plain.load_state_dict(randomize_weights(fast).state_dict())
    outputs = []
    for model in (copy.deepcopy(fast), plain):
        edit_block(model.eval().backbone.layer1[0])
        outputs.append(model(images))
    torch.testing.assert_close(*outputs, rtol=1e-4, atol=1e-4)


def test_dcn_in_the_head_is_initialized_as_by_the_authors():
    torch.manual_seed(0)
    head = ImprovedFCOSHead(num_classes=1, dcn_on_last_conv=True)
    plain, deformable = (layer.conv for layer in list(head.cls_convs)[-2:])
    deviations = [conv.weight.std().item() for conv in (plain, deformable, deformable.conv_offset)]
    assert deviations == pytest.approx([0.01, (2 / (256 * 9)) ** 0.5, 0.01], rel=0.02)
