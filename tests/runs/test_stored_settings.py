"""What a run measures or decides at its start stays with its checkpoints."""

import shutil

import numpy as np
import pytest
import torch
from PIL import Image

from fcos_ext import train_detector
from fcos_ext.config.datasets import get_dataset_configs
from fcos_ext.formats.dataset import open_dataset
from fcos_ext.formats.shapes import draw_dataset
from fcos_ext.runs.test import TestRequest as Request
from fcos_ext.runs.test import run_test
from tests.config.helpers import resolve_for_data
from tests.helpers import TINY, TRAINED, load_checkpoint


@pytest.fixture
def twelve_bit_shapes(own_shapes):
    for path in own_shapes.glob("*/*.jpg"):
        Image.fromarray(np.uint16(Image.open(path).convert("L")) * 16).save(path, "PNG")
    return own_shapes


def get_test_mapping(checkpoint, data):
    _, runner = run_test(Request(str(checkpoint), data=str(data)))
    return runner.cfg.test_dataloader.dataset.pixel_mapping


def test_pixel_mapping_is_estimated_once_and_stored(twelve_bit_shapes, shapes):
    result = train_detector(twelve_bit_shapes, TINY, epochs=1)
    stored = load_checkpoint(result.best_checkpoint)["config"]
    mapping = stored["pixel_mapping"]
    assert 2048 < mapping["intensity_range"][1] < 4500
    assert [dataset["pixel_mapping"] for dataset in get_dataset_configs(stored)] == [mapping] * 3
    assert get_test_mapping(result.best_checkpoint, shapes) == mapping
    assert get_test_mapping(TRAINED, twelve_bit_shapes) is None

    config = str(result.work_dir / "config.py")
    assert resolve_for_data(shapes, config=config).pixel_mapping.intensity_range == (0, 255)
    resumed = resolve_for_data(
        shapes, config=str(TINY), work_dir=str(result.work_dir), resume="auto"
    )
    assert resumed.pixel_mapping == mapping


def test_version_1_run_keeps_its_generated_val_split(tmp_path):
    data = tmp_path / "unsplit"
    draw_dataset(data, {"train": 30}, size=(96, 64), sides=(20, 30))
    for index in range(1, 16):  # duplicates, which only a split by group keeps together
        shutil.copy(data / f"train/{index}.jpg", data / f"train/{index + 15}.jpg")
    splits = [open_dataset(data, group_holdout=flag).get_split("val") for flag in (False, True)]
    assert splits[0].names != splits[1].names
    (tmp_path / "run").mkdir()
    torch.save(load_checkpoint(TRAINED), "run/last.pth")
    cfg = resolve_for_data(data, config=str(TINY), work_dir="run", resume="auto")
    assert [dataset.group_holdout for dataset in get_dataset_configs(cfg)] == [False] * 3
    _, runner = run_test(Request(str(TRAINED), data=str(data)))
    assert runner.test_dataloader.dataset.records.names == splits[0].names
