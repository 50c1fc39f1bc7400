import os

import pytest
import torch

from fcos_ext.engine import hardware, runner
from fcos_ext.errors import UserError
from tests.engine.runners import create_runner


def mock_gpus(monkeypatch, capability, architectures):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: capability)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda device: "Mock GPU")
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: architectures)
    monkeypatch.setattr(torch.accelerator, "device_count", lambda: 2)
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: torch.device("cuda"))


@pytest.mark.parametrize(
    ("capability", "architectures", "is_usable"),
    [
        ((6, 1), ["sm_75", "sm_90", "compute_120"], False),
        ((8, 9), ["sm_75", "sm_86", "sm_90"], True),
        ((9, 0), ["sm_90a"], True),
        ((12, 0), ["sm_75", "sm_90"], False),
        ((12, 0), ["sm_90", "compute_90"], True),
    ],
)
def test_gpu_without_kernels_is_named(capability, architectures, is_usable, monkeypatch, capsys):
    mock_gpus(monkeypatch, capability, architectures)
    assert hardware.select_device().type == ("cuda" if is_usable else "cpu")
    message = "Mock GPU: it has no kernels for sm_{}{}".format(*capability)
    assert (message in capsys.readouterr().err) != is_usable


def test_gpu_that_cuda_does_not_see_is_named(monkeypatch, tmp_path, capsys):
    script = tmp_path / "nvidia-smi"
    script.write_text("#!/bin/sh\necho 'Mock GPU, 470.82'\n")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.version, "cuda", "13.0")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert hardware.select_device().type == "cpu" and not capsys.readouterr().err
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES")
    assert hardware.select_device("cpu").type == "cpu" and not capsys.readouterr().err
    assert hardware.select_device().type == "cpu"
    assert "Mock GPU: its CUDA 13.0 doesn't start on driver 470.82" in capsys.readouterr().err
    with pytest.raises(UserError, match="Upgrade the NVIDIA driver"):
        hardware.select_device("cuda")


def test_runner_makes_the_named_device_current(shapes, monkeypatch):
    indices = []
    monkeypatch.setattr(torch.accelerator, "set_device_index", indices.append)
    with monkeypatch.context() as gpu_patch:
        mock_gpus(gpu_patch, (9, 0), ["sm_90"])
        device = hardware.select_device("cuda:1")
    assert device == torch.device("cuda:1") and not indices  # as a Detector calls it
    monkeypatch.setattr(runner, "select_device", lambda name: device)
    monkeypatch.setattr(runner.FCOSRunner, "wrap_model", lambda self, cfg, model: model)
    create_runner(shapes)
    assert indices == [1]
