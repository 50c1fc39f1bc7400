import pytest
import torch

from fcos_ext.errors import UserError
from fcos_ext.kernels import precision
from fcos_ext.models import ImprovedFCOSHead
from fcos_ext.models.backbone import list_stages
from fcos_ext.models.fast_convs import optimize_convs
from tests.helpers import (
    TINY,
    build_model,
    create_meta,
    create_random_boxes,
    create_sample,
    randomize_weights,
)


@pytest.mark.parametrize("strides", [[4, 8], [16, 32], [8, 32], [8, 16, 32]])
def test_strides_that_do_not_match_the_neck_are_named(strides):
    model = build_model(TINY, model__bbox_head__strides=strides)
    with pytest.raises(UserError, match=r"neck.*(\[8, 16\]|2 levels)") as error:
        model(
            torch.randn(2, 3, 96, 96),
            [create_sample(create_random_boxes(2, 96, 96), 96, 96)] * 2,
            mode="loss",
        )
    assert str(strides) in str(error.value)


def test_levels_never_share_batch_norm_statistics():
    head = ImprovedFCOSHead(
        num_classes=1, in_channels=4, feat_channels=4, strides=[8, 16], norm_cfg=dict(type="BN")
    )
    head([torch.zeros(2, 4, 8, 8), 100 * torch.rand(2, 4, 4, 4)])
    first, second = head.cls_convs[0].level_norms
    assert first.running_mean.abs().max() == 0 < second.running_mean.abs().max()


def test_every_parameter_gets_a_gradient_without_boxes():
    model = build_model(TINY)
    losses = model(
        torch.randn(2, 3, 64, 64), [create_sample(torch.zeros(0, 4), 64, 64)] * 2, mode="loss"
    )
    sum(losses.values()).backward()
    assert losses["loss_bbox"] == 0
    assert [name for name, parameter in model.named_parameters() if parameter.grad is None] == []


def test_fallback_positive_has_centerness_target_one():
    model, logits = build_model(TINY), [torch.zeros(1, 1, n, n, requires_grad=True) for n in (8, 4)]
    between_locations = create_sample(torch.tensor([[14.0, 14, 18, 18]]), 64, 64).gt_instances
    classes, distances = ([torch.ones(1, c, n, n) for n in (8, 4)] for c in (3, 4))
    losses = model.bbox_head.loss_by_feat(classes, distances, logits, [between_locations], [{}])
    losses["loss_centerness"].backward()
    assert logits[0].grad.sum() == pytest.approx(0.5 - 1)  # sigmoid(0) - the target


def test_skipping_the_box_tower_changes_no_detection():
    torch.manual_seed(0)
    model = randomize_weights(build_model(TINY, model__precision="fp32")).eval()
    images = torch.randn(4, 3, 64, 64) * torch.tensor([0.1, 1, 5, 20])[:, None, None, None]
    outputs = model(images)
    peaks = torch.stack([map_.amax((1, 2, 3)) for map_ in outputs[0]]).flatten().sigmoid()
    model.bbox_head.test_cfg["score_thr"] = peaks.sort().values[3:5].mean().item()  # half skip
    expected = model.bbox_head.predict_by_feat(*outputs, batch_img_metas=[create_meta(64, 64)] * 4)
    results = model(
        images, [create_sample(torch.zeros(0, 4), 64, 64) for _ in images], mode="predict"
    )
    assert sum(map(len, expected))
    for result, expected_instances in zip(results, expected, strict=True):
        torch.testing.assert_close(
            result.pred_instances.bboxes, expected_instances.bboxes, rtol=0, atol=1e-3
        )


def test_detections_do_not_depend_on_the_batch():
    torch.manual_seed(0)
    model = randomize_weights(build_model(TINY)).eval()
    images = [torch.randint(256, (3, *size)) for size in ((60, 90), (160, 200))]

    def predict_first_image(count):
        samples = [create_sample(torch.zeros(0, 4), *image.shape[1:]) for image in images[:count]]
        return model.test_step(dict(inputs=images[:count], data_samples=samples))[0].pred_instances

    assert len(predict_first_image(1))
    assert torch.equal(predict_first_image(1).bboxes, predict_first_image(2).bboxes)


def test_geometry_stays_fp32_under_bf16():
    torch.manual_seed(0)
    model = randomize_weights(build_model(TINY, model__precision="bf16")).eval()
    images, samples = (
        torch.randn(1, 3, 64, 64),
        [create_sample(create_random_boxes(3, 64, 64, 16), 64, 64)],
    )
    assert model(images)[0][0].dtype == torch.bfloat16
    losses = model(images, samples, mode="loss")
    sum(losses.values()).backward()
    detections = model(images, samples, mode="predict")[0].pred_instances
    assert {x.dtype for x in (*losses.values(), detections.bboxes, detections.scores)} == {
        torch.float32
    }
    model.precision = "fp32"
    torch.testing.assert_close(losses, model(images, samples, mode="loss"), rtol=0.05, atol=0.02)


@pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="the CPU has no native bf16")
@pytest.mark.parametrize("height", [1, 2, 8])
def test_bf16_gradients_are_right_on_a_map_of_one_column(height):
    """As P7's are for images up to 64 pixels wide. Only a CPU with native bf16 has the fault."""
    torch.manual_seed(0)
    conv, features = torch.nn.Conv2d(64, 64, 3, 2, 1), torch.randn(2, 64, height, 1)
    (expected,) = torch.autograd.grad(conv(features).sum(), conv.weight)
    optimize_convs(conv)
    with torch.autocast("cpu", torch.bfloat16):
        result = conv(features.bfloat16())
    assert result.dtype == torch.bfloat16
    (gradient,) = torch.autograd.grad(result.sum(), conv.weight)
    torch.testing.assert_close(gradient, expected, rtol=0.02, atol=0.05)


def test_one_key_turns_the_fast_path_off(monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: True)
    fast, plain = (
        build_model(TINY, model__fast_path=on)(torch.randn(2, 3, 64, 64))[0][0]
        for on in (True, False)
    )
    assert fast.dtype == torch.bfloat16 and fast.is_contiguous(memory_format=torch.channels_last)
    assert plain.dtype == torch.float32 and plain.is_contiguous()


@pytest.mark.parametrize(
    ("capability", "dtype"), [((7, 5), torch.float16), ((8, 0), torch.bfloat16)]
)
def test_gpus_before_ampere_get_fp16(capability, dtype, monkeypatch):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: capability)
    assert precision.get_fastest_dtype(torch.device("cuda")) == dtype


@pytest.mark.parametrize(
    "name",
    [
        "resnet18",
        "resnet18d",
        "mobilenetv3_small_050",
        "convnext_atto",
        "regnetx_002",
        "efficientnet_lite0",
        "swin_tiny_patch4_window7_224",
    ],
)
def test_timm_backbones_work_by_name(name):
    torch.manual_seed(0)
    fast, plain = (
        build_model(
            "fcos_small", model__backbone__name=name, model__fast_path=on, model__precision="fp32"
        ).train()
        for on in (True, False)
    )
    plain.load_state_dict(randomize_weights(fast).state_dict())
    images, samples = (
        torch.randn(2, 3, 96, 128),
        [create_sample(create_random_boxes(3, 96, 128), 96, 128)] * 2,
    )
    losses = []
    for model in (fast, plain):
        torch.manual_seed(0)  # for stochastic depth
        losses.append(model(images, samples, mode="loss"))
    torch.testing.assert_close(*losses, rtol=1e-3, atol=1e-4)
    convs = [p for p in fast.backbone.parameters() if p.dim() == 4]
    assert not convs[0].requires_grad
    assert any(p.requires_grad for p in list_stages(fast.backbone)[-1].parameters)
    sum(fast(images, samples, mode="loss").values()).backward()
    assert all(p.grad is not None for p in fast.parameters() if p.requires_grad)
