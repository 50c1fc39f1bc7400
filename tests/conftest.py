import gc
import os
import shutil
from pathlib import Path

import pytest

from fcos_ext.cli.main import main

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the tests run two at a time
os.environ["HF_HUB_OFFLINE"] = "1"  # no test downloads anything
os.environ["NVIDIA_TF32_OVERRIDE"] = "0"  # fp32 tolerances need more than TF32's 10-bit mantissa
gc.set_threshold(100_000)  # imports and tracing allocate millions of long-lived objects


def pytest_collect_directory():
    """Patches mmdet before a test module imports it, but not in xdist's idle controller."""
    import fcos_ext.plugin  # noqa: F401


@pytest.fixture(autouse=True)
def isolate_test(tmp_path, monkeypatch):
    from mmengine.registry import init_default_scope

    init_default_scope("mmdet")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def hide_gpu(monkeypatch):
    """For tests that compare two runs bit for bit: a GPU's kernels aren't deterministic."""
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    monkeypatch.setattr("mmengine.device.utils.DEVICE", "cpu")


@pytest.fixture(scope="session")
def shapes(tmp_path_factory):
    """Not to be changed; `own_shapes` is a copy."""
    from fcos_ext.formats.shapes import draw_dataset

    directory = tmp_path_factory.mktemp("data") / "shapes"
    draw_dataset(
        directory, {"train": 12, "val": 7, "test": 5}, size=(128, 96), sides=(20, 44), seed=1
    )
    return directory


@pytest.fixture
def own_shapes(shapes, tmp_path):
    return Path(shutil.copytree(shapes, tmp_path / "shapes"))


@pytest.fixture
def fcos(capsys):
    """Runs a command in this process, checks its exit code, and returns what it printed."""

    def run_command(*arguments, fails=False):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        printed = "".join(capsys.readouterr())
        assert (code != 0) == fails, printed
        return printed

    return run_command
