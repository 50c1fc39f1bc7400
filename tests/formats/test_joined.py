"""Several datasets are joined by class name."""

import json

import pytest

from fcos_ext.errors import UserError
from fcos_ext.formats.dataset import Dataset, cache_datasets, open_dataset
from tests.formats.writers import build_coco_document, write_coco, write_image, write_text


def list_objects(dataset, split):
    return {
        record.path: ([dataset.classes[label] for label in record.labels], record.boxes.tolist())
        for record in dataset.get_split(split)
    }


def test_each_part_keeps_its_splits_and_class_names(tmp_path):
    first, second = write_coco(tmp_path / "first"), tmp_path / "second"
    images = {f"{n}.png": [(["bird", "cat"][n % 2], n, 1, 50, 9)] for n in range(20)}
    for name in images:
        write_image(second / name)
    write_text(second / "labels.json", json.dumps(build_coco_document(images, ("bird", "cat"))))
    joined = Dataset([first, second, first])
    assert joined.classes == ["cat", "dog", "bird"]
    assert joined.data_root == [str(first), str(second)]
    for split in ("train", "val"):
        expected = list_objects(Dataset(first), split) | list_objects(Dataset(second), split)
        assert list_objects(joined, split) == expected
        assert len(set(joined.get_split(split).ids)) == len(expected)
    assert any("lacks" in line and "bird" in line for line in joined.diagnostics.format_lines(9))
    with pytest.raises(UserError, match="no test split"):
        joined.get_split("test")


def test_cache_distinguishes_the_options(tmp_path):
    root = write_coco(tmp_path / "d")
    with cache_datasets():
        assert open_dataset(root) is open_dataset([str(root)])
        assert open_dataset(root) is not open_dataset(root, group_holdout=False)
