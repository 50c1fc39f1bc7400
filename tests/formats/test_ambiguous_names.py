"""Where file names repeat, labels are never paired with the wrong image."""

import json

import pytest

from fcos_ext.errors import UserError
from fcos_ext.formats.dataset import Dataset
from tests.formats.writers import (
    SCENES,
    build_coco_document,
    build_voc_xml,
    build_yolo_rows,
    read_scenes,
    write_image,
    write_text,
    write_voc,
    write_yolo,
)

BOX = [("cat", 10, 10, 60, 50)]


def list_paths(root, split="all"):
    return [record.path.removeprefix(f"{root}/") for record in Dataset(root).get_split(split)]


def write_images(root, *names):
    for name in names:
        write_image(root / name)
    return root


@pytest.mark.parametrize("prefix", ["", "cam1/"])
def test_missing_coco_image_is_not_taken_from_another_directory(prefix, tmp_path):
    names = [f"{n}.jpg" for n in range(4)]
    root = write_images(
        tmp_path / "d", *(f"cam1/{n}" for n in names[1:]), *(f"cam2/{n}" for n in names)
    )
    write_text(
        root / "cam1.json",
        json.dumps(build_coco_document(dict.fromkeys(names, BOX), prefix=prefix)),
    )
    assert list_paths(root) == [f"cam1/{name}" for name in names[1:]]


def test_coco_base_names_are_found_in_subdirectories(tmp_path):
    root = write_images(tmp_path / "d", "day1/a.jpg", "day1/b.jpg", "day2/c.jpg")
    write_text(
        root / "labels.json",
        json.dumps(build_coco_document(dict.fromkeys(["a.jpg", "b.jpg", "c.jpg"], BOX))),
    )
    assert list_paths(root) == ["day1/a.jpg", "day1/b.jpg", "day2/c.jpg"]


def test_one_coco_file_follows_split_directories(tmp_path):
    names = ["train/a.jpg", "val/a.jpg", "train/b.jpg"]
    root = write_images(tmp_path / "d", *names)
    write_text(
        root / "annotations.json", json.dumps(build_coco_document(dict.fromkeys(names, BOX)))
    )
    assert (list_paths(root, "train"), list_paths(root, "val")) == (names[::2], names[1:2])


def test_missing_voc_image_is_not_taken_from_another_directory(tmp_path):
    root = write_images(tmp_path / "d", "day1/1.jpg", "day1/2.jpg", "day2/3.jpg")
    for number in (1, 2, 3):
        write_text(root / f"day1/{number}.xml", build_voc_xml(BOX))
    assert list_paths(root) == ["day1/1.jpg", "day1/2.jpg"]


def test_numbered_directories_may_repeat_names(tmp_path):
    scenes = {"train": {"set1/1.jpg": BOX, "set2/1.jpg": []}}
    root = write_voc(tmp_path / "d", lists=None, scenes=scenes)
    assert [len(record.boxes) for record in Dataset(root).get_split("all")] == [1, 0]


def test_class_directory_named_train_is_not_a_split(tmp_path):
    scenes = {"x": {f"{name}/a.jpg": BOX for name in ("bus", "car", "train")}}
    with pytest.raises(UserError, match="most labeled images"):
        Dataset(write_voc(tmp_path / "d", images=".", labels=".", lists=None, scenes=scenes))


def test_directory_named_test_is_scored_entirely(tmp_path):
    root = write_voc(tmp_path / "test", lists=None, scenes={"x": SCENES["train"]})
    assert len(list_paths(root, Dataset(root).split_to_test)) == 4


def test_darknet_list_files(tmp_path):
    write_yolo(tmp_path / "d/data", images="obj", labels="obj", yaml=None)
    for split, images in SCENES.items():
        write_text(
            tmp_path / f"d/data/{split}.txt", "".join(f"data/obj/{name}\n" for name in images)
        )
    write_text(tmp_path / "d/data/obj/unlisted.txt", build_yolo_rows(BOX))
    assert read_scenes(tmp_path / "d") == (SCENES, "")


def test_missing_yaml_splits_are_reported(tmp_path):
    root = write_yolo(tmp_path / "d")
    write_text(
        root / "data.yaml",
        "train: images/train\nval: ../valid/images\ntest: test/images\nnames: [cat, dog]",
    )
    (root / "images/val/c.jpg").unlink()
    scenes, diagnostics = read_scenes(root)
    assert (
        list(scenes) == ["train", "val"]
        and "test: test/images" in diagnostics
        and "hash" in diagnostics
    )


def test_yolo_labels_without_an_image_are_named(tmp_path):
    root = write_yolo(tmp_path / "d")
    for name in ("phone", "gone/q"):
        write_text(root / f"labels/train/{name}.txt", build_yolo_rows(BOX))
    write_text(root / "images/train/phone.heic", "")
    write_text(root / "labels/train/predefined_classes.txt", "cat\n")
    scenes, diagnostics = read_scenes(root)
    assert scenes == SCENES and "phone" in diagnostics and "gone/q" in diagnostics


def test_generated_val_split_is_stable_when_a_directory_is_added(tmp_path):
    scenes, splits = {"x": {f"{n}.jpg": BOX for n in range(20)}}, []
    for batch in ("b1", "b2"):
        root = write_yolo(tmp_path / "d", f"{batch}/images", f"{batch}/labels", None, scenes)
        splits.append([path for path in list_paths(root, "val") if path.startswith("b1")])
    assert splits[0] == splits[1]


def test_normalized_voc_coordinates_are_rejected(tmp_path):
    root = write_voc(
        tmp_path / "d", scenes={"val": {"a.jpg": [("cat", 0.1, 0.1, 0.5, 0.5)]}}, lists=None
    )
    with pytest.raises(UserError, match=r"a.xml line 2.*fractions"):
        read_scenes(root)
