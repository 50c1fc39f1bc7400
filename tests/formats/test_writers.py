"""Detections written as a dataset are read back unchanged."""

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

from fcos_ext.errors import UserError
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.writers import DATASET_FORMATS, create_dataset_writer
from fcos_ext.images.decode import read_image

CLASSES = ["no", "a<b & c: d", "猫", "007", "unused"]
NAMES = [
    *("a/1.jpg", "b/1.jpg", "b/1.PNG", "b/1-2.jpg", "c/X.jpg", "d/x.jpg"),
    *("classes.jpg", "train.jpg", ".hidden.jpg", "é 1.5%20.jpg", "line\nbreak.jpg"),
]


def find_white_box(path):
    return Image.fromarray(read_image(path)[..., 0] > 128).getbbox()


@pytest.mark.parametrize("dataset_format", DATASET_FORMATS)
def test_boxes_stay_on_their_objects(dataset_format, tmp_path):
    expected_labels = {}
    with create_dataset_writer("out", dataset_format, CLASSES) as writer:
        for index, name in enumerate(NAMES):
            path, exif = tmp_path / name, Image.Exif()
            path.parent.mkdir(exist_ok=True)
            image = Image.new("RGB", (160, 80))
            image.paste("white", (4 * index, 8, 64, 32))
            exif[0x0112] = index % 8 + 1
            image.save(path, exif=exif, quality=100)
            size, box = read_image(path).shape[1::-1], find_white_box(path)
            copy = writer.add_image(path, size, np.float32([box]), [index % 4], [0.9])
            expected_labels[copy.name] = [CLASSES[index % 4]]
        frame = np.zeros((20, 30, 3), np.uint8)
        writer.add_image("clip-1.jpg", (30, 20), np.empty((0, 4)), [], [], pixels=frame)
    dataset = Dataset("out")
    records = {record.name: record for record in dataset.get_split("all")}
    assert dataset.classes == CLASSES and len(records) == len(NAMES) + 1
    assert len(records.pop("clip-1.jpg").boxes) == 0
    for name, record in records.items():
        assert [CLASSES[label] for label in record.labels] == expected_labels[name]
        assert record.boxes[0].tolist() == pytest.approx(find_white_box(record.path), abs=0.01)


def test_interrupted_coco_dataset_is_valid_for_pycocotools():
    Image.new("RGB", (40, 30)).save("a.png")
    with pytest.raises(KeyboardInterrupt), create_dataset_writer("out", "coco", ["cat"]) as writer:
        writer.add_image("a.png", (40, 30), [[1, 2, 50, 12], [45, 0, 50, 9]], [0, 0], [0.75, 0.5])
        raise KeyboardInterrupt
    (annotation,) = COCO("out/annotations/instances_train.json").anns.values()
    assert (annotation["bbox"], annotation["score"]) == ([1, 2, 39, 10], 0.75)


def test_directory_with_content_is_rejected(tmp_path):
    (tmp_path / "data.yaml").write_text("original")
    with pytest.raises(UserError, match="already has content"):
        create_dataset_writer(tmp_path, "yolo", ["cat"])
    assert (tmp_path / "data.yaml").read_text() == "original"
