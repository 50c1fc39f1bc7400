"""The conventions of labeling tools and converters give the boxes that were drawn."""

import json

import pytest
from PIL import Image

from fcos_ext.errors import UserError
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import Dataset
from tests.formats.writers import (
    SCENES,
    WRITERS,
    build_coco_document,
    build_voc_xml,
    build_yolo_rows,
    edit_json,
    read_scenes,
    write_coco,
    write_image,
    write_text,
    write_voc,
    write_yolo,
)

TRAIN_JSON = "annotations/instances_train.json"
MASK = dict(iscrowd=1, segmentation=dict(size=[80, 160], counts=[0, 12800]))


def write_edited_coco(root, *updates):
    """Each of `updates` is merged into the train annotation with the same index."""

    def apply_updates(document):
        for annotation, update in zip(document["annotations"], updates, strict=False):
            annotation.update(update)

    edit_json(write_coco(root) / TRAIN_JSON, apply_updates)
    return root


@pytest.mark.parametrize(
    ("info", "box"),
    [(dict(contributor="Label Studio"), (10, 20, 60, 70)), ({}, (10, 20, 60, 150))],
    ids=["label studio", "fits only upright"],
)
def test_upright_boxes_with_the_stored_size_are_not_rotated(info, box, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    write_image(tmp_path / "d/images/a.jpg", exif=exif)
    document = build_coco_document({"a.jpg": [("cat", *box)]}) | dict(info=info)
    write_text(tmp_path / "d/result.json", json.dumps(document))
    record = Dataset(tmp_path / "d").get_split("all")[0]
    assert (record.width, record.height, record.boxes.tolist()) == (80, 160, [list(box)])


@pytest.mark.parametrize(
    ("degrees", "expected"),
    [(90, (70, 20, 90, 60)), (210, (57.6795, 21.3397, 102.3205, 58.6603)), (0, (60, 30, 100, 50))],
)
def test_rotated_boxes_become_their_enclosing_boxes(degrees, expected, tmp_path):
    update = dict(bbox=[60, 30, 40, 20], attributes=dict(rotation=degrees))
    scenes, _ = read_scenes(write_edited_coco(tmp_path / "coco", {}, {}, update))
    assert scenes["train"]["b.jpg"] == [("dog", *expected)]
    root = write_voc(tmp_path / "voc")
    attribute = f"<attribute><name>rotation</name><value>{degrees}</value></attribute>"
    xml = build_voc_xml([("dog", 60, 30, 100, 50)], extra=f"<attributes>{attribute}</attributes>")
    write_text(root / "Annotations/b.xml", xml)
    assert read_scenes(root)[0]["train"]["b.jpg"] == [("dog", *expected)]


@pytest.mark.parametrize(
    ("updates", "expected_crowd", "message"),
    [
        ([MASK], [1, 0, 0, 0], ""),
        ([MASK | dict(attributes=dict(occluded=False))], [0, 0, 0, 0], "iscrowd"),
        ([MASK | dict(attributes=dict(is_crowd=True))], [1, 0, 0, 0], ""),
        ([MASK] * 3, [0, 0, 0, 0], "iscrowd"),
        ([dict(ignore=0), dict(ignore=1)], [0, 1, 0, 0], "ignore"),
    ],
    ids=["true crowd", "cvat mask", "cvat crowd", "mostly masks", "ignore"],
)
def test_crowd_flags(updates, expected_crowd, message, tmp_path):
    root = write_edited_coco(tmp_path / "d", *updates)
    assert Dataset(root).get_split("train").crowd.tolist() == expected_crowd
    assert message in read_scenes(root)[1]


@pytest.mark.parametrize("evidence", ["areas", "overhang", "bbox_mode"])
def test_coco_with_xyxy_boxes(evidence, tmp_path):
    boxes = [box[1:] for boxes in SCENES["train"].values() for box in boxes]
    if evidence == "overhang":
        boxes = [(90, 40, 150, 70 + index) for index in range(4)]
    extra = dict(areas={}, overhang=dict(area=None), bbox_mode=dict(bbox_mode=0))[evidence]
    root = write_edited_coco(tmp_path / "d", *(dict(bbox=box) | extra for box in boxes))
    if evidence == "bbox_mode":
        assert read_scenes(root)[0] == SCENES
    else:
        with pytest.raises(UserError, match=r"instances_train\.json.*x1, y1, x2, y2"):
            Dataset(root)


def test_large_centered_objects_are_not_taken_for_xyxy(tmp_path):
    scenes = {"val": {f"{n}.jpg": [("cat", n, n, 150, 80)] for n in range(5)}}
    assert read_scenes(write_coco(tmp_path / "d", scenes=scenes))[0] == scenes


def test_keypoint_files_are_read_where_there_are_no_instances(tmp_path):
    root = write_coco(tmp_path / "d", labels="annotations/person_keypoints_{split}.json")
    assert read_scenes(root) == (SCENES, "")


@pytest.mark.parametrize(
    "suffix",
    [" .2 .3 2", " .2 .3 2 .4 .5 1", " .2 .3 1 0 0 0", " .2 .3 2.000000 0 0 0 .4 .4 1", " 17"],
)
def test_yolo_rows_with_keypoints_or_track_ids(suffix, tmp_path):
    root = write_yolo(tmp_path / "d", yaml=None)
    for file in (root / "labels").rglob("*.txt"):
        file.write_text(file.read_text().replace("\n", f"{suffix}\n"))
    assert read_scenes(root)[0] == SCENES


def test_polygon_on_the_image_edges_is_not_taken_for_keypoints(tmp_path):
    root = write_yolo(tmp_path / "d")
    write_text(root / "labels/train/a.txt", "0 .5 .5 .6 .6 .7 .5 1 .75 .5 1")
    write_text(root / "labels/val/c.txt", "0 .1 .1 .5 .1 .3 .4")
    assert read_scenes(root)[0]["train"]["a.jpg"] == [("cat", 80, 40, 160, 80)]


@pytest.mark.parametrize("format_name", WRITERS)
def test_repeated_boxes_are_kept_once(format_name, tmp_path):
    boxes = [("cat", 10, 10, 60, 50), ("dog", 10, 10, 60, 50)]
    scenes = {"val": {"a.jpg": boxes * 3, "b.jpg": boxes}}
    actual, diagnostics = read_scenes(WRITERS[format_name](tmp_path / "d", scenes=scenes))
    assert actual == {"val": {"a.jpg": boxes, "b.jpg": boxes}}
    assert "repeat an earlier one, dropped (4)" in diagnostics


def test_classes_declared_in_two_cases_stay_separate(tmp_path):
    root = write_yolo(tmp_path / "d", yaml=None)
    write_text(root / "classes.txt", "K\nk\n")
    dataset = Dataset(root)
    assert dataset.classes == ["K", "k"] and dataset.get_split("train").labels.tolist() == [
        0,
        1,
        1,
        0,
    ]
    assert dataset.get_model_classes(["k", "K"], training=True) == ["k", "K"]
    assert find_class_indices(["k", "K", "Q"], ["K", "q"]).tolist() == [-1, 0, 1]


def test_supercategory_in_another_case_is_no_second_class(tmp_path):
    def add_parent(document):
        document["categories"][0]["supercategory"] = "Cat"
        document["categories"].append(dict(id=0, name="Cat", supercategory="none"))

    edit_json(write_coco(tmp_path / "d") / TRAIN_JSON, add_parent)
    assert Dataset(tmp_path / "d").classes == ["cat", "dog"]


def test_names_that_differ_invisibly_are_one_class(tmp_path):
    names = ["house\u00a0cat", "house  cat", "\ufeffhouse cat\u200b"]
    scenes = {"val": {"a.jpg": [(name, 1, 1, 9, 9 + n) for n, name in enumerate(names)]}}
    assert Dataset(write_voc(tmp_path / "d", lists=None, scenes=scenes)).classes == ["house cat"]


@pytest.mark.parametrize("format_name", WRITERS)
def test_percent_encoded_names(format_name, tmp_path):
    options = dict(images="{split}", labels="{split}", lists=None) if format_name == "voc" else {}
    root = WRITERS[format_name](tmp_path / "d", **options)
    if format_name == "coco":
        file = root / TRAIN_JSON
        file.write_text(file.read_text().replace(" 1/\\u00e9", "%201/%C3%A9"))
    else:
        file = next(root.rglob("é.[tx]*"))
        file.rename(file.with_stem("%C3%A9"))
    assert read_scenes(root) == (SCENES, "")


@pytest.mark.parametrize(
    ("images", "labels", "yaml"),
    [
        ("Images/{split}", "Annotations/{split}", None),
        ("photos/{split}", "labels/{split}", "{images}"),
        ("{split}_images", "{split}_labels", "{images}"),
        ("images/{split}/img", "labels/{split}/img", "{images}"),
    ],
)
def test_yolo_label_directories_with_other_names(images, labels, yaml, tmp_path):
    assert read_scenes(write_yolo(tmp_path / "d", images, labels, yaml)) == (SCENES, "")


@pytest.mark.parametrize("splits", ["", "train: ../train/images\nval: ../valid/images\n"])
def test_directories_give_the_splits_that_the_yaml_does_not(splits, tmp_path):
    root = write_yolo(tmp_path / "d", "{split}/images", "{split}/labels")
    write_text(root / "data.yaml", f"{splits}names: [cat, dog]")
    assert read_scenes(root) == (SCENES, "")


def test_empty_val_directory_is_replaced_by_a_generated_split(tmp_path):
    root = write_yolo(tmp_path / "d")
    (root / "images/val/c.jpg").unlink()
    scenes, diagnostics = read_scenes(root)
    assert scenes["val"] and scenes["train"] | scenes["val"] == SCENES["train"]
    assert "val: images/val" in diagnostics


def test_further_pages_and_unknown_image_types_are_named(tmp_path):
    root = write_yolo(tmp_path / "d")
    write_image(
        root / "images/train/bands.tif", save_all=True, append_images=[Image.new("L", (9, 9))]
    )
    write_text(root / "images/train/raw.cr3", "sensor data")
    for stem in ("bands", "raw"):
        write_text(root / f"labels/train/{stem}.txt", build_yolo_rows([("cat", 1, 1, 9, 9)]))
    pages, unreadable = sorted(read_scenes(root)[1].splitlines(), reverse=True)
    assert "pages" in pages and "bands.tif" in pages and "raw.cr3: not an image" in unreadable


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("a.json", '{"shapes": [], "imagePath": "a.jpg"}', "LabelMe.*labelme2coco"),
        ("tasks.json", '[{"annotations": [{"completed_by": 1}]}]', "Label Studio.*COCO"),
        ("train.json", '[{"annotations": [{"coordinates": {"x": 1}}]}]', "Create ML"),
        ("annotations.xml", "<annotations><image/></annotations>", "CVAT XML.*COCO"),
        ("_annotations.csv", "filename,class,xmin,ymin,xmax,ymax", "CSV.*COCO"),
        ("a.txt", "Car" + " 0.5" * 14, "KITTI.*datum convert"),
        ("a.txt", "0 .5 .5 .2 .2", "YOLO.*classes.txt"),
        ("a.json", '{"objects": []}', "neither COCO nor Pascal VOC"),
        ("export.zip", "", "Extract it"),
    ],
)
def test_unsupported_format_is_named_with_its_conversion(file, text, message, tmp_path):
    write_image(tmp_path / "d/a.jpg")
    write_text(tmp_path / "d" / file, text)
    with pytest.raises(UserError, match=f"{file}.*{message}"):
        Dataset(tmp_path / "d")
