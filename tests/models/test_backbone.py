import pytest
import timm
import torch
from mmengine.optim import build_optim_wrapper
from safetensors.torch import save_file

from fcos_ext.config.loading import load_config
from fcos_ext.errors import UserError
from fcos_ext.models import TimmBackbone, ViTAdapter
from tests.helpers import BASELINE, build_model, randomize_weights


@pytest.mark.parametrize("name", ["test_resnet", "test_vit"])
@pytest.mark.parametrize("file", ["legacy.pth", "weights.safetensors"])
def test_weights_load_from_a_local_file(name, file):
    weights = randomize_weights(timm.create_model(name)).state_dict()
    torch.save(weights, "legacy.pth", _use_new_zipfile_serialization=False)
    save_file(weights, "weights.safetensors")
    backbone = TimmBackbone(name=name, pretrained=file)
    backbone.init_weights()
    loaded = backbone.body.state_dict()
    torch.testing.assert_close(loaded, {key: weights[key] for key in loaded}, rtol=0, atol=0)


@pytest.mark.parametrize("name", ["test_vit", "vit_small_patch14_reg4_dinov2"])
def test_vit_tokens_equal_timm_at_the_pretrained_size(name):
    body = TimmBackbone(name=name, pretrained=False).body
    patches = torch.randn(2, *body.patch_embed.grid_size, body.embed_dim)
    torch.testing.assert_close(body._pos_embed(patches), type(body)._pos_embed(body, patches))


@pytest.mark.parametrize(
    "name", ["test_vit", "eva02_tiny_patch14_224", "swin_tiny_patch4_window7_224"]
)
def test_transformers_give_each_stride_at_any_size(name):
    backbone = TimmBackbone(name=name, strides=[4, 8, 16, 32], pretrained=False)
    for height, width in (64, 160), (288, 96):
        expected = [
            (1, channels, height // stride, width // stride)
            for channels, stride in zip(backbone.out_channels, [4, 8, 16, 32], strict=True)
        ]
        maps = backbone(torch.randn(1, 3, height, width))
        assert [map_.shape for map_ in maps] == expected
    sum(map_.sum() for map_ in maps).backward()
    assert all(p.grad is not None for p in backbone.parameters() if p.requires_grad)  # for DDP


@pytest.mark.parametrize("strides", [[4], [8, 16], [16, 32]])
def test_vit_adapter_has_no_unused_parameters(strides):
    adapter = ViTAdapter(strides=strides, embed_dim=8, depth=4)
    maps = adapter(torch.randn(2, 3, 64, 96), torch.randn(4, 2, 8, 4, 6).unbind())
    assert [map_.shape[1:] for map_ in maps] == [
        (channels, 64 // stride, 96 // stride)
        for channels, stride in zip(adapter.out_channels, strides, strict=True)
    ]
    sum(map_.sum() for map_ in maps).backward()
    assert all(parameter.grad is not None for parameter in adapter.parameters())


def test_vit_adapter_can_encode_a_position_within_a_patch():
    """Interpolating equal tokens gives equal cells, and pooling ignores the tokens' order."""
    torch.manual_seed(0)
    adapter = ViTAdapter(strides=[8, 32], embed_dim=8, depth=4)
    images, tokens = torch.zeros(1, 3, 32, 32), torch.randn(1, 8, 2, 2)
    fine, _ = adapter(images, [tokens[..., :1, :1].expand_as(tokens)] * 4)
    assert (fine[0, :128, 0, 0] - fine[0, :128, 0, 1]).abs().mean() > 0.1
    coarse, mirrored = (adapter(images, [map_] * 4)[1] for map_ in (tokens, tokens.flip(3)))
    assert (coarse - mirrored).abs().mean() > 0.1


def test_freezing_more_stages_than_there_are_is_refused():
    with pytest.raises(UserError, match="frozen_stages is 8, but resnet18 has 4 stages"):
        TimmBackbone(name="resnet18", frozen_stages=8)


def test_model_of_one_fixed_size_is_refused():
    with pytest.raises(UserError, match="one size only"):
        TimmBackbone(name="maxvit_nano_rw_256")


def get_learning_rates(model, **paramwise):
    options = load_config(BASELINE).optim_wrapper
    options.optimizer.lr, options.paramwise_cfg = 1.0, paramwise
    groups = build_optim_wrapper(model, options).optimizer.param_groups
    rates = {parameter: group["lr"] for group in groups for parameter in group["params"]}
    return {name: rates.get(parameter) for name, parameter in model.named_parameters()}


def test_vit_blocks_freeze_and_decay_by_depth():
    model = build_model("fcos_small", model__backbone=dict(name="test_vit", frozen_stages=3))
    rates = get_learning_rates(model, layer_decay=0.5)
    by_block = [rates[f"backbone.body.blocks.{index}.attn.qkv.weight"] for index in range(6)]
    assert by_block == [None, None, None, 0.25, 0.5, 1]
    assert rates["backbone.body.pos_embed"] is None
    assert rates["backbone.adapter.stem.0.0.weight"] == 1


@pytest.mark.parametrize(
    ("config", "options", "key"),
    [
        (BASELINE, dict(model__backbone__depth=18), "backbone.layer{}.0.conv1.weight"),
        ("fcos_small", {}, "backbone.body.layer{}.0.conv1.weight"),
    ],
)
def test_resnet_stages_decay_by_depth(config, options, key):
    rates = get_learning_rates(
        build_model(config, **options), layer_decay=0.5, last_stage_lr_mult=3
    )
    assert [rates[key.format(stage)] for stage in (1, 2, 3, 4)] == [None, 0.25, 0.5, 3]


def test_last_stage_factor_applies_beyond_resnets():
    model = build_model("fcos_small", model__backbone__name="convnext_atto")
    rates = get_learning_rates(model, last_stage_lr_mult=0.5)
    stages = (f"backbone.body.stages_{index}.blocks.0.conv_dw.weight" for index in range(4))
    assert [rates[key] for key in stages] == [None, 1, 1, 0.5]
