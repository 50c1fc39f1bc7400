"""The outputs of `fcos check`."""

import numpy as np
import pytest
from PIL import Image

from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.report import build_classes_table, draw_sample_sheet
from tests.formats.writers import write_coco, write_text, write_voc


def test_classes_table(tmp_path):
    assert build_classes_table(Dataset(write_coco(tmp_path / "d")))[1] == [
        ["cat", "2 (2)", "1 (1)", "28 / 45 / 52"],
        ["dog", "2 (2)", "0 (0)", "52 / 53 / 53"],
    ]


@pytest.mark.parametrize("encoding", ["12-bit", "thermal", "transparent"])
def test_sample_sheet_has_contrast(encoding, tmp_path):
    root = write_voc(tmp_path / "d", lists=None, scenes={"x": {"a.png": [("cat", 0, 0, 9, 9)]}})
    mask = np.tile(np.arange(160) >= 80, (80, 1)).astype(np.uint16)
    pixels = {
        "12-bit": mask * 4000,
        "thermal": 29_450 + mask * 400,
        "transparent": np.dstack([0 * mask] * 3 + [255 * mask]).astype(np.uint8),
    }
    Image.fromarray(pixels[encoding]).save(root / "JPEGImages/a.png")
    sheet = draw_sample_sheet(Dataset(root)).convert("L")
    assert abs(sheet.getpixel((120, 150)) - sheet.getpixel((360, 150))) > 150


@pytest.mark.parametrize("name", ["notes.txt", "labels.jpg", "val.json"])
def test_only_own_outputs_are_overwritten(name, tmp_path, fcos):
    roots = write_coco(tmp_path / "coco"), write_voc(tmp_path / "voc")
    arguments = "check", *roots, "--work-dir", "out", "--to-coco", "out"
    fcos(*arguments)
    assert "COCO + Pascal VOC, 2 classes" in fcos(*arguments)
    file = write_text(tmp_path / "out" / name, "original")
    assert name in fcos(*arguments, fails=True) and file.read_text() == "original"
    assert "inside the dataset" in fcos("check", *roots, "--work-dir", "voc/x", fails=True)
