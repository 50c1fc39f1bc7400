import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.formats.writers import write_voc
from tests.helpers import ROOT


def test_help_and_check_import_no_torch(shapes):
    code = (
        "import contextlib, sys, fcos_ext; from fcos_ext.cli.main import main\n"
        "with contextlib.suppress(SystemExit): main(['--help'])\n"
        f"main(['check', {str(shapes)!r}])\n"
        "print({'torch', 'mmdet', 'mmengine'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith(
        "labels.jpg\nset()\n"
    )


@pytest.mark.parametrize("script", ["train", "test"])
def test_scripts_accept_all_mmdet_flags(script):
    import re

    import mmdet

    stock = Path(mmdet.__file__).parent / ".mim" / "tools" / f"{script}.py"
    flags = set(re.findall(r"'(--[\w-]+)'", stock.read_text()))
    usage = subprocess.check_output(
        [sys.executable, ROOT / "tools" / f"{script}.py", "-h"], text=True
    )
    assert len(flags) > 5 and flags <= set(re.findall(r"--[\w-]+", usage))
    assert "--gpus" not in usage  # mim would add arguments of its own


def test_check_names_leaks_and_unscored_classes_as_text(fcos, tmp_path):
    name = "[bold]$x^$ :smile:"
    scenes = {"train": {"a.jpg": [(name, 1, 1, 9, 9)]}, "val": {"c.jpg": [("cat", 1, 1, 9, 9)]}}
    root = write_voc(tmp_path / "d", scenes=scenes)
    shutil.copy(root / "JPEGImages/a.jpg", root / "JPEGImages/c.jpg")
    printed = fcos("check", root)
    assert "Pascal VOC" in printed and "c.jpg (as a.jpg)" in printed
    assert f"no AP (1):\n  {name}" in printed and printed.count(name) == 2


def test_nothing_is_written_into_the_dataset(fcos, shapes, own_shapes, monkeypatch):
    before = sorted(own_shapes.rglob("*"))
    monkeypatch.chdir(own_shapes)
    fcos("check", ".")
    fcos("check", ".", "--to-coco", "coco", fails=True)
    fcos("check", "val.json", "--to-coco", ".", fails=True)
    assert "didn't write it" in fcos("check", shapes, "--to-coco", ".", fails=True)
    assert sorted(own_shapes.rglob("*")) == before


def test_the_demo_learns(fcos):
    fcos("demo", "--epochs", 3, "--work-dir", "demo")
    assert json.loads(Path("demo/metrics.json").read_text())["AP50"] >= 0.9
    assert Path("demo/detections.jpg").stat().st_size
