"""Each test first shows the upstream fault, where that can be done."""

import importlib.util
import subprocess
import sys

import pytest
import torch
from mmengine.config import Config
from torchvision import ops

from fcos_ext.compat import mmcv_ops, opencv
from fcos_ext.compat.config_text import PlainConfig
from fcos_ext.errors import UserError

with_mmcv_lite = pytest.mark.skipif(
    sys.modules["mmcv._ext"].__spec__.loader is not None, reason="a compiled mmcv is installed"
)


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@with_mmcv_lite
def test_mmcv_ops_cannot_be_imported_without_us():
    assert "mmcv._ext" in run_python("import mmcv.ops").stderr


@with_mmcv_lite
def test_missing_op_names_the_compiled_mmcv():
    from mmcv.ops import roi_align

    with pytest.raises(UserError, match=r"roi_align_forward.*compiled mmcv"):
        roi_align(torch.zeros(1, 1, 4, 4), torch.zeros(1, 5), 2)


def test_a_compiled_mmcv_is_left_alone(monkeypatch):
    monkeypatch.delitem(sys.modules, "mmcv._ext")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: object())
    mmcv_ops.install_patch()
    assert "mmcv._ext" not in sys.modules


@with_mmcv_lite
def test_mmengine_can_tell_a_compiled_mmcv_from_our_stub(monkeypatch):
    from mmengine.utils.dl_utils import mmcv_full_available

    stock = run_python("from mmengine.utils.dl_utils import mmcv_full_available as ask; ask()")
    assert "no attribute 'find_loader'" in stock.stderr
    assert not mmcv_full_available()
    monkeypatch.setattr(sys.modules["mmcv._ext"].__spec__, "loader", object())
    assert mmcv_full_available()


def test_nms_through_mmcv():
    from mmcv.ops import nms

    boxes = torch.tensor(
        [[0.0, 0, 2, 2], [1, 0, 3, 2], [9, 9, 12, 12]]
    )  # IoU 1/3; 1/2 with offset 1
    scores = torch.tensor([0.5, 0.9, 0.7])
    assert [nms(boxes, scores, 0.4, offset)[1].tolist() for offset in (0, 1)] == [[1, 2, 0], [1, 2]]


@with_mmcv_lite
def test_focal_loss_through_mmcv_equals_the_python_version_of_mmdet():
    from mmdet.models.losses.focal_loss import py_sigmoid_focal_loss, sigmoid_focal_loss

    logits, labels = torch.randn(9, 3, requires_grad=True), torch.arange(9) % 4
    one_hot = torch.nn.functional.one_hot(labels)[:, :3]
    losses = sigmoid_focal_loss(logits, labels), py_sigmoid_focal_loss(logits, one_hot)
    torch.testing.assert_close(*losses)
    torch.testing.assert_close(*(torch.autograd.grad(loss, logits) for loss in losses))


@pytest.mark.parametrize("bias", [True, False])
def test_dcn_through_mmcv_with_its_gradients(bias):
    from mmcv.ops import ModulatedDeformConv2d

    torch.manual_seed(0)
    conv = ModulatedDeformConv2d(4, 6, 3, stride=2, padding=1, groups=2, bias=bias)
    x, offset, mask = (
        torch.randn(2, c, s, s, requires_grad=True) for c, s in ((4, 8), (18, 4), (9, 4))
    )
    outputs = (
        conv(x, offset, mask),
        ops.deform_conv2d(x, offset, conv.weight, conv.bias, 2, 1, mask=mask),
    )
    inputs = x, offset, mask, *conv.parameters()
    torch.testing.assert_close(*outputs)
    torch.testing.assert_close(*(torch.autograd.grad(y.square().sum(), inputs) for y in outputs))


def test_configs_anywhere_inherit_from_fcos_ext_and_mmdet(tmp_path):
    (tmp_path / "a.py").write_text("_base_ = 'fcos_ext::ablations/radius_2.py'")
    (tmp_path / "b.py").write_text("_base_ = 'mmdet::atss/atss_r50_fpn_1x_coco.py'")
    assert (
        "AssertionError"
        in run_python("from mmengine import Config; Config.fromfile('a.py')").stderr
    )
    ours = Config.fromfile(tmp_path / "a.py").model
    assert ours.bbox_head.assigner.center_radius == 2 and "_scope_" not in ours
    assert Config.fromfile(tmp_path / "b.py").model.type == "ATSS"


def test_text_stays_text_in_a_written_config():
    names = ["{{fileBasename}}", "{{$HOME:x}}", "{{_base_.x}}", "a'b\"c\\", "猫\n", "{"]
    values = dict(
        classes=names, one=("a",), keys={"a'b": 1, "class": float("inf")}, long=("x" * 99,)
    )
    Config(dict(classes=names[:1])).dump("stock.py")
    assert Config.fromfile("stock.py").classes == ["stock.py"]
    PlainConfig(values).dump("ours.py")
    assert Config.fromfile("ours.py").to_dict() == values


def test_a_missing_libgl_comes_with_the_fix(tmp_path, monkeypatch):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "cv2")
    with pytest.raises(UserError, match=r"(?s)libgl1.*opencv-python-headless"):
        opencv.require_opencv()


def test_openvino_telemetry_is_never_loaded():
    if importlib.util.find_spec("openvino") is None:
        pytest.skip("the openvino extra is not installed")
    result = run_python(
        "import sys; from fcos_ext.compat.telemetry import import_without_telemetry as load\n"
        "load('openvino', ''), load('nncf', '')\n"
        "print([name for name, m in sys.modules.items() if m and 'openvino_telemetry' in name])"
    )
    assert result.stdout.splitlines()[-1] == "[]"
