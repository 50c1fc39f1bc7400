"""Every layout and every way of saving gives the same records."""

import json
import re

import pytest

from fcos_ext.errors import UserError
from fcos_ext.formats.dataset import Dataset
from tests.formats.writers import (
    SCENES,
    WRITERS,
    build_coco_document,
    edit_json,
    read_scenes,
    write_coco,
    write_image,
    write_text,
    write_voc,
    write_yolo,
)
from tests.helpers import SHARED, needs_shared

LAYOUTS = {
    "coco 2017": (
        write_coco,
        dict(images="{split}2017", labels="annotations/instances_{split}2017.json"),
    ),
    "coco roboflow": (write_coco, dict(labels="{split}/_annotations.coco.json")),
    "coco cvat": (write_coco, dict(images="images/{split}")),
    "coco one image directory": (write_coco, dict(images="photos", labels="{split}.json")),
    "coco paths of another machine": (write_coco, dict(prefix="C:\\Users\\me\\")),
    "coco label studio": (
        write_coco,
        dict(images="{split}/images", labels="{split}/result.json", prefix="/data/upload/3/"),
    ),
    "voc": (write_voc, {}),
    "vocdevkit": (
        write_voc,
        dict(
            images="VOCdevkit/VOC2007/JPEGImages",
            labels="VOCdevkit/VOC2007/Annotations",
            lists="VOCdevkit/VOC2007/ImageSets/Main",
        ),
    ),
    "voc labelimg": (write_voc, dict(images="{split}", labels="{split}", lists=None)),
    "voc split directories": (
        write_voc,
        dict(images="{split}/images", labels="{split}/annotations", lists=None),
    ),
    "yolo": (write_yolo, {}),
    "yolo roboflow": (
        write_yolo,
        dict(images="{split}/images", labels="{split}/labels", yaml="../{images}"),
    ),
    "yolo lists": (write_yolo, dict(yaml="[{images}]")),
    "yolo backslashes": (write_yolo, dict(yaml=".\\images\\{split}")),
    "yolo paths of another machine": (write_yolo, dict(yaml="/content/set/{images}")),
    "yolo beside the images": (write_yolo, dict(images="{split}", labels="{split}")),
    "yolo classes.txt": (write_yolo, dict(yaml=None)),
    "yolo cvat": (
        write_yolo,
        dict(images="obj_{split}_data", labels="obj_{split}_data", yaml=None),
    ),
    "yolo capitals": (
        write_yolo,
        dict(images="Images/{split}", labels="Labels/{split}", yaml="images/{split}"),
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout, tmp_path):
    writer, options = LAYOUTS[layout]
    root = writer(tmp_path / "données [1]", **options)
    before = sorted(root.rglob("*"))
    assert read_scenes(root) == (SCENES, "")
    assert sorted(root.rglob("*")) == before


def test_yolo_list_files_choose_the_images(tmp_path):
    root = write_yolo(tmp_path / "d", images="images", labels="labels", yaml="{split}.txt")
    for split, images in SCENES.items():
        write_text(root / f"{split}.txt", "".join(f"./images/{name}\n" for name in images))
    assert read_scenes(root / "data.yaml") == (SCENES, "")


def test_single_annotation_file_gives_one_split(tmp_path):
    root = write_coco(tmp_path / "d")
    assert read_scenes(root / "annotations" / "instances_val.json")[0] == {"val": SCENES["val"]}


def test_coco_files_of_other_tasks_are_skipped(tmp_path):
    root = write_coco(tmp_path / "d")
    for name in (
        "captions_train.json",
        "person_keypoints_val.json",
        "image_info_test-dev2017.json",
    ):
        write_text(root / "annotations" / name, '{"images": [')
    write_text(root / "train" / "._a.jpg", "what macOS leaves")
    assert read_scenes(root)[0] == SCENES


@pytest.mark.parametrize("format_name", WRITERS)
def test_splits_may_repeat_file_names(format_name, tmp_path):
    scenes = {
        split: {"1.jpg": SCENES[split][name]}
        for split, name in (("train", "a.jpg"), ("val", "c.jpg"))
    }
    options = (
        dict(images="images/{split}", labels="annotations/{split}", lists=None)
        if format_name == "voc"
        else {}
    )
    root = WRITERS[format_name](tmp_path / "d", scenes=scenes, **options)
    assert read_scenes(root)[0] == scenes
    assert "val" in Dataset(root).get_split("val")[0].path.removeprefix(str(root))


def capitalize_suffixes(root):
    for path in [path for path in root.rglob("*.*") if path.suffix != ".jpg"]:
        path.rename(path.with_suffix(path.suffix.upper()))


RESAVES = {
    "bom": lambda text, suffix: "\ufeff" + text,
    "crlf": lambda text, suffix: text.replace("\n", "\r\n"),
    "blank lines": lambda text, suffix: "\n" + text.replace("\n", "\n\n") + " \n",
    "no last newline": lambda text, suffix: text.rstrip(),
    "trailing spaces": lambda text, suffix: text.replace("\n", "  \n"),
    "tabs": lambda text, suffix: re.sub(r"(?<=\d) (?=\d)", "\t", text),
    "decimal commas": lambda text, suffix: text.replace(".", ",") if suffix == ".txt" else text,
    "capital tags": lambda text, suffix: re.sub(r"</?\w+>", lambda tag: tag[0].upper(), text),
}


@pytest.mark.parametrize("format_name", WRITERS)
@pytest.mark.parametrize("resave", [*RESAVES, "upper-case suffixes"])
def test_files_as_editors_save_them(format_name, resave, tmp_path):
    root = WRITERS[format_name](tmp_path / "d")
    if resave in RESAVES:
        for path in (path for path in root.rglob("*.*") if path.suffix != ".jpg"):
            path.write_bytes(RESAVES[resave](path.read_text("utf-8"), path.suffix).encode())
    else:
        capitalize_suffixes(root)
    assert read_scenes(root) == (SCENES, "")


@pytest.mark.parametrize("format_name", WRITERS)
def test_images_in_another_letter_case(format_name, tmp_path):
    root = WRITERS[format_name](tmp_path / "d")
    image = next(root.rglob("a.jpg"))
    image.rename(image.with_name("A.JPG"))
    assert read_scenes(root)[0]["train"]["A.JPG"] == SCENES["train"]["a.jpg"]


def test_all_formats_give_equal_coco_files_and_val_splits(tmp_path, fcos):
    scenes = {"train": {f"{n:02}.jpg": [(["cat", "dog"][n % 2], n, 10, 80, 50)] for n in range(20)}}
    outputs = []
    for format_name, writer in WRITERS.items():
        fcos(
            "check",
            writer(tmp_path / format_name, scenes=scenes),
            "--to-coco",
            tmp_path / f"{format_name}-out",
        )
        files = [
            (tmp_path / f"{format_name}-out" / f"{split}.json").read_text()
            for split in ("train", "val")
        ]
        documents = [json.loads(text, parse_float=lambda x: round(float(x), 6)) for text in files]
        outputs.append([{**document, "info": None} for document in documents])
        assert (
            read_scenes(tmp_path / f"{format_name}-out")[0]
            == read_scenes(tmp_path / format_name)[0]
        )
    assert outputs[0] == outputs[1] == outputs[2]


def test_classes_are_joined_by_name(tmp_path):
    root = write_coco(tmp_path / "d")
    val = build_coco_document(
        {"c.jpg": [(" Cat", 90, 15, 140, 70)]}, classes=("bird", "dog", " Cat")
    )
    write_text(root / "annotations" / "instances_val.json", json.dumps(val))
    scenes, diagnostics = read_scenes(root)
    assert scenes == SCENES and "' Cat' as 'cat'" in diagnostics
    assert Dataset(root).classes == ["cat", "dog", "bird"]  # declared, so it stays without boxes


def test_supercategory_without_boxes_is_not_a_class(tmp_path):
    def add_parents(document):
        document["categories"][0]["supercategory"] = "pets"
        document["categories"][1]["supercategory"] = "cat"
        document["categories"].append(dict(id=0, name="pets", supercategory="none"))

    root = write_coco(tmp_path / "d")
    edit_json(root / "annotations" / "instances_train.json", add_parents)
    assert Dataset(root).classes == ["cat", "dog"]


def test_yaml_names_stay_strings(tmp_path):
    root = write_yolo(tmp_path / "d")
    write_text(
        root / "data.yaml",
        "train: images/train\nval: images/val\ntest:\nnames: [no, 007, null, 1.10]",
    )
    assert Dataset(root).classes == ["no", "007", "null", "1.10"]


def test_generated_val_split_is_stable_when_images_are_added(tmp_path):
    def get_val_names(count):
        images = {f"{n}.png": [("dog" if n in (1, 2) else "cat", 1, 1, 9, 9)] for n in range(count)}
        for name in images:
            write_image(tmp_path / f"d{count}" / name)
        write_text(tmp_path / f"d{count}" / "labels.json", json.dumps(build_coco_document(images)))
        scenes, diagnostics = read_scenes(tmp_path / f"d{count}")
        assert "hash" in diagnostics and {*scenes["train"]} | {*scenes["val"]} == {*images}
        assert len({"1.png", "2.png"} & {*scenes["val"]}) == 1
        return {*scenes["val"]}

    before, after = get_val_names(100), get_val_names(150)
    assert 12 <= len(before) <= 28
    assert before == {name for name in after if int(name[:-4]) < 100}


def test_directory_without_labels_lists_supported_formats(tmp_path):
    write_image(tmp_path / "d" / "a.jpg")
    with pytest.raises(UserError, match=r"COCO JSON.*VOC.*YOLO"):
        Dataset(tmp_path / "d")


@needs_shared
@pytest.mark.parametrize("case", sorted(path.name for path in (SHARED / "cases").glob("*")))
def test_shared_cases(case, fcos, tmp_path):
    expected = json.loads((SHARED / "cases" / case / "expected.json").read_text("utf-8"))
    data = SHARED / "cases" / case / "data"
    printed = fcos("check", data, "--to-coco", "out", fails=expected.get("refused", False))
    assert all(name in printed for name in expected.get("message_names", ()))
    for split, images in expected.get("splits", {}).items():
        actual = read_scenes(tmp_path / "out")[0][split]
        assert sorted(Dataset("out").classes) == sorted(expected["classes"])
        assert actual.keys() == images.keys()
        for name, boxes in images.items():
            assert actual[name] == [pytest.approx(tuple(box), abs=1) for box in boxes]
