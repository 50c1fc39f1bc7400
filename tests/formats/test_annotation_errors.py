"""Annotation errors are repaired, dropped or rejected."""

import json
import random
import re

import numpy as np
import pytest
from PIL import Image

from fcos_ext.errors import UserError
from fcos_ext.formats import limits, probe
from fcos_ext.formats.dataset import Dataset
from fcos_ext.images import decode
from tests.formats.writers import (
    SCENES,
    WRITERS,
    build_voc_xml,
    edit_json,
    read_scenes,
    write_coco,
    write_image,
    write_text,
    write_voc,
    write_yolo,
)

TRAIN_JSON = "annotations/instances_train.json"


def test_boxes_are_repaired_or_dropped_and_named(tmp_path):
    root = write_voc(tmp_path / "d")
    boxes = [
        ("dog", 70, 60, 20, 5),
        ("cat", 120, -4, 170, 90),
        ("cat", 5, 5, 5, 9),
        ("cat", "nan", 1, 5, 5),
    ]
    write_text(root / "Annotations" / "b.xml", build_voc_xml(boxes))
    scenes, diagnostics = read_scenes(root)
    assert scenes["train"]["b.jpg"] == [("dog", 20, 5, 70, 60), ("cat", 120, 0, 160, 80)]
    for pattern in (
        r"swapped.*b.xml line 2",
        r"clipped.*b.xml line 3",
        r"dropped \(2\).*line 4.*line 5",
    ):
        assert re.search(pattern, diagnostics)


def test_coco_without_optional_fields(tmp_path):
    def remove_optional_fields(document):
        for image in document["images"]:
            image["id"] = f"image-{image['id']}"
            del image["width"]
        for item in document["annotations"]:
            item.update(
                id=0, image_id=f"image-{item['image_id']}", category_id=str(item["category_id"])
            )
            del item["area"], item["iscrowd"]
        document["annotations"][0].update(
            bbox=[], segmentation=[[10, 10, 30, 50, 20, 20], [60, 30, 50, 20, 55, 25]]
        )

    root = write_coco(tmp_path / "d")
    edit_json(root / TRAIN_JSON, remove_optional_fields)
    scenes, diagnostics = read_scenes(root)
    assert scenes == SCENES and "area" in diagnostics and "ids repeat" in diagnostics
    assert Dataset(root).get_split("train")[0].areas.tolist() == [2000, 2800]


def test_yolo_polygons_and_missing_label_files(tmp_path):
    root = write_yolo(tmp_path / "d")
    write_text(root / "labels/train/b.txt", "1 0.125 0.5 0.25 0.0625 0.4375 0.75\n")
    (root / "labels/train/empty.txt").unlink()
    scenes, diagnostics = read_scenes(root)
    assert scenes == SCENES and "empty.jpg" in diagnostics


def test_voc_parts_are_no_objects_and_difficult_is_crowd(tmp_path):
    root = write_voc(tmp_path / "d")
    part = "<part><name>head</name><bndbox><xmin>1</xmin></bndbox></part><difficult>1</difficult>"
    write_text(root / "Annotations/b.xml", build_voc_xml(SCENES["train"]["b.jpg"], extra=part))
    assert read_scenes(root)[0] == SCENES
    assert Dataset(root).get_split("train").crowd.tolist() == [False, False, True, False]


def test_voc_file_stem_overrides_recorded_filename(tmp_path):
    root = write_voc(tmp_path / "d")
    write_text(
        root / "Annotations/b.xml",
        build_voc_xml(SCENES["train"]["b.jpg"], (0, 0), filename="a.jpg"),
    )
    assert read_scenes(root)[0] == SCENES


@pytest.mark.parametrize("format_name", WRITERS)
@pytest.mark.parametrize("damage", ["missing", "truncated", "empty"])
def test_unreadable_image_is_dropped_and_reported(format_name, damage, tmp_path):
    root = WRITERS[format_name](tmp_path / "d")
    assert read_scenes(root)[0] == SCENES  # fills the cache, which must notice the change
    image = next(root.rglob("b.jpg"))
    content = image.read_bytes()
    image.unlink() if damage == "missing" else image.write_bytes(
        content[: 2000 * (damage != "empty")]
    )
    scenes, diagnostics = read_scenes(root)
    assert {*scenes["train"]} == {*SCENES["train"]} - {"b.jpg"} and re.search(
        r"dropped \(1\).*b\.", diagnostics
    )


def test_missing_image_is_not_taken_from_another_split(tmp_path):
    root = write_coco(tmp_path / "d")
    (root / "train/b.jpg").rename(root / "val/b.jpg")
    assert "b.jpg" not in read_scenes(root)[0]["train"]


def test_image_checks_are_cached(tmp_path, monkeypatch):
    root = write_coco(tmp_path / "d")
    read_scenes(root)
    monkeypatch.setattr(probe, "inspect_image", None)
    assert read_scenes(root)[0] == SCENES


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("drawn_on", ["stored", "upright"])
def test_boxes_follow_exif_orientation(orientation, drawn_on, tmp_path):
    root = write_voc(tmp_path / "d")
    stored = Image.new("RGB", (160, 80))
    stored.paste("white", (16, 8, 64, 32))
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored.save(root / "JPEGImages/b.jpg", exif=exif, quality=100)
    upright = decode.read_image(root / "JPEGImages/b.jpg")
    box = Image.fromarray(upright[..., 0] > 128).getbbox()
    drawn = ((16, 8, 64, 32), (160, 80)) if drawn_on == "stored" else (box, (80, 160))
    write_text(root / "Annotations/b.xml", build_voc_xml([("dog", *drawn[0])], drawn[1]))
    assert read_scenes(root)[0]["train"]["b.jpg"] == [("dog", *box)]
    assert Dataset(root).get_split("train").sizes[1].tolist() == [80, 160]


def test_boxes_are_scaled_to_resized_image(tmp_path):
    root = write_voc(tmp_path / "d")
    write_image(root / "JPEGImages/b.jpg", (80, 40))
    assert read_scenes(root)[0]["train"]["b.jpg"] == [("dog", 10, 2.5, 35, 30)]
    write_image(root / "JPEGImages/b.jpg", (80, 160))
    with pytest.raises(UserError, match=r"b.xml records 160 x 80.*80 x 160"):
        read_scenes(root)


ENTITY = '<!DOCTYPE a [<!ENTITY x SYSTEM "secret.txt">]>' + build_voc_xml(
    [("cat", 1, 1, 9, 9)]
).replace("cat", "&x;")


@pytest.mark.parametrize(
    ("format_name", "file", "text", "message"),
    [
        ("yolo", "labels/train/b.txt", "\n0 50 40 20 20", r"b.txt line 2.*pixels"),
        ("yolo", "labels/train/b.txt", "2 .5 .5 .2 .2", r"b.txt line 1.*class 2.*0: cat, 1: dog"),
        ("yolo", "labels/train/b.txt", "0 .5 .5 .2 .2 .9", r"b.txt line 1.*6 values"),
        ("yolo", "labels/train/b.txt", "cat .5 .5 .2 .2", r"b.txt line 1.*'cat' is not a number"),
        (
            "yolo",
            "labels/train/b.txt",
            "0 .5 .5 0 0\n" * 9,
            r"9 of the 12 train boxes.*b.txt line 1",
        ),
        (
            "yolo",
            "data.yaml",
            "train: images/train\nnames: !!python/object/apply:print [x]",
            r"line 2.*tags",
        ),
        ("yolo", "data.yaml", "train: images/train\nnc: 3\nnames: [cat, dog]", r"'nc' is 3"),
        ("yolo", "data.yaml", "train: images/trian\nnames: [cat, dog]", r"data.yaml.*trian"),
        ("voc", "Annotations/b.xml", "<annotation>\n<object>", r"b.xml line 2.*not valid XML"),
        ("voc", "Annotations/b.xml", ENTITY, r"b.xml uses XML entities"),
        (
            "voc",
            "Annotations/b.xml",
            build_voc_xml([("cat", "x", 1, 2, 3)]),
            r"b.xml line 2, <xmin>",
        ),
        ("coco", TRAIN_JSON, '{"images": [\n{"id": 1', r"instances_train.json line 2.*truncated"),
        ("coco", TRAIN_JSON, "", r"instances_train.json line 1"),
        ("coco", TRAIN_JSON, "[" * 100_000, r"instances_train.json"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_name_file_line_and_cause(format_name, file, text, message, tmp_path):
    root = WRITERS[format_name](tmp_path / "d")
    write_text(root / file, text)
    with pytest.raises(UserError, match=message):
        read_scenes(root)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d["annotations"][1].update(category_id=9), "annotation 2: category_id 9"),
        (lambda d: d["images"][1].update(id=1), "image id 1 is both"),
        (lambda d: d["categories"][1].update(id=1), "category id 1 is both"),
        (
            lambda d: [i.update(file_name=f"{i['id']}.jpg") for i in d["images"][1:]],
            "3 of the 4 train images",
        ),
    ],
)
def test_ambiguous_coco_files_are_refused(change, message, tmp_path):
    root = write_coco(tmp_path / "d")
    edit_json(root / TRAIN_JSON, change)
    with pytest.raises(UserError, match=f"instances_train.json.*{message}"):
        read_scenes(root)


def test_limits(tmp_path, monkeypatch):
    root = write_coco(tmp_path / "d")
    for module, name, value, message in (
        (limits, "MAX_BOXES_PER_IMAGE", 1, "a.jpg has 2 boxes"),
        (decode, "MAX_PIXELS", 100, "jpg has more than"),
    ):
        with monkeypatch.context() as patch, pytest.raises(UserError, match=message):
            patch.setattr(module, name, value)
            read_scenes(root)
    with (root / TRAIN_JSON).open("ab") as stream:
        stream.truncate(limits.MAX_JSON_BYTES + 1)  # sparse
    with pytest.raises(UserError, match="over the limit"):
        read_scenes(root)


INVALID_TOKENS = [
    "",
    "-1",
    "1e999",
    "NaN",
    "null",
    "[]",
    "{}",
    '"x"',
    "true",
    "9" * 400,
    "\0",
    "<",
    "&",
    "../",
    ":",
    "\n",
    "é",
    "*a",
    "0",
]


def mutate_content(content, rng):
    if rng.random() < 0.2:
        start = rng.randrange(len(content) + 1)
        return (
            content[:start]
            + rng.randbytes(rng.randrange(4))
            + content[start + rng.randrange(200) :]
        )
    tokens = re.split(r'("[^"]*"|\[[^\[\]{}]*\]|[\w.]+)', content.decode())
    for _ in range(rng.randint(1, 2)):
        tokens[rng.randrange(len(tokens))] = rng.choice(INVALID_TOKENS + tokens[1::2][:9])
    return "".join(tokens).encode()


@pytest.mark.parametrize("format_name", WRITERS)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_mutated_files_give_valid_records_or_user_error(format_name, tmp_path):
    root, rng = WRITERS[format_name](tmp_path / "d"), random.Random(0)
    files = sorted(path for path in root.rglob("*.*") if path.suffix != ".jpg")
    outcomes = []
    for _ in range(600):
        file = rng.choice(files)
        content = file.read_bytes()
        file.write_bytes(mutate_content(content, rng))
        try:
            data = Dataset(root)
            for split in map(data.get_split, data.split_names):
                image_limits = np.tile(split.sizes, 2)[split.image_indices]
                assert ((split.boxes >= 0) & (split.boxes <= image_limits)).all()
                assert (split.boxes[:, 2:] > split.boxes[:, :2]).all() and (split.labels >= 0).all()
                json.dumps(split.areas.tolist(), allow_nan=False)
            outcomes.append("read")
        except UserError as error:
            assert str(root) in str(error)
            outcomes.append("refused")
        file.write_bytes(content)
    assert min(outcomes.count("read"), outcomes.count("refused")) > 30
