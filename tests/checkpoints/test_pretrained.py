import pytest
import torch
from mmdet.registry import MODELS
from mmengine.config import ConfigDict
from mmengine.runner import checkpoint as mmengine_checkpoint

from fcos_ext.checkpoints.pretrained import fetch_pretrained
from fcos_ext.errors import UserError
from tests.helpers import randomize_weights, serve_directory

RESNET = dict(type="ResNet", depth=18, base_channels=4)
SWIN = dict(type="SwinTransformer", embed_dims=4, depths=(1,) * 4, num_heads=(1,) * 4)


@pytest.fixture(autouse=True)
def _forbid_unpickling(monkeypatch):
    monkeypatch.setattr(torch, "load", lambda *_, **__: pytest.fail("torch.load was called"))


def save_backbone(config, prefix=""):
    state_dict = randomize_weights(MODELS.build(config)).state_dict()
    content = {"state_dict": {prefix + key: value for key, value in state_dict.items()}}
    torch.save(content, "backbone.pth", _use_new_zipfile_serialization=False)
    return state_dict


def initialize_backbone(config, source, **init_cfg):
    init_cfg.update(type="Pretrained", checkpoint=source)
    backbone = MODELS.build(ConfigDict(config, init_cfg=init_cfg))
    fetch_pretrained(backbone)
    backbone.init_weights()
    return backbone.state_dict()


@pytest.mark.parametrize("config", [RESNET, SWIN], ids=["resnet", "swin"])
def test_legacy_file_is_loaded(config):
    expected = save_backbone(config, prefix="backbone.")
    actual = initialize_backbone(config, "backbone.pth", prefix="backbone")
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


@pytest.mark.parametrize(
    ("scheme", "table"),
    [("open-mmlab", "get_external_models"), ("torchvision", "get_torchvision_models")],
)
def test_model_zoo_name_is_resolved(scheme, table, tmp_path, monkeypatch):
    expected = save_backbone(RESNET)
    with serve_directory(tmp_path) as url:
        monkeypatch.setattr(mmengine_checkpoint, table, lambda: {"tiny": f"{url}/backbone.pth"})
        actual = initialize_backbone(RESNET, f"{scheme}://tiny")
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)
    with pytest.raises(UserError, match="no model named 'other'"):
        initialize_backbone(RESNET, f"{scheme}://other")


@pytest.mark.parametrize(
    ("change", "message"),
    [(dict(depth=34), r"lacks layer1\.2\.conv1"), (dict(base_channels=8), r"conv1.weight has")],
)
def test_weights_of_another_architecture_are_rejected(change, message):
    save_backbone(RESNET)
    with pytest.raises(UserError, match=message):
        initialize_backbone(RESNET | change, "backbone.pth")
