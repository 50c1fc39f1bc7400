import json
from pathlib import Path

import pytest

from fcos_ext import Detector
from fcos_ext.formats.shapes import draw_dataset
from tests.helpers import TRAINED


def test_fcos_test_tiles_as_detector_does(fcos, tmp_path):
    draw_dataset(tmp_path / "d", {"test": 1}, size=(640, 640), objects=(30, 30), sides=(24, 40))
    scores = {}
    for name, options in dict(whole=[], tiled=["--cfg-options", "tile_size=160"]).items():
        fcos("test", TRAINED, "--data", "d", "--work-dir", name, *options)
        scores[name] = json.loads(Path(name, "metrics.json").read_text())["AP50"]
    assert scores["whole"] < 0.3 and scores["tiled"] > 0.9
    rows = json.loads(Path("tiled/predictions.json").read_text())
    detections = Detector(TRAINED, 0.5, tile_size=160)("d/test/1.jpg")
    confident = [row["score"] for row in rows if row["score"] >= 0.5]
    assert confident == pytest.approx(detections.scores.tolist(), abs=1e-4)
