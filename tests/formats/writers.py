"""One small dataset, written in each format as its tools write it."""

import json
from xml.sax.saxutils import escape

import numpy as np
from PIL import Image

from fcos_ext.formats.dataset import Dataset

WIDTH, HEIGHT = 160, 80
SCENES = {
    "train": {
        "a.jpg": [("cat", 10, 10, 60, 50), ("dog", 80, 30, 150, 70)],
        "b.jpg": [("dog", 20, 5, 70, 60)],
        "day 1/é.jpg": [("cat", 5, 5, 25, 45)],
        "empty.jpg": [],
    },
    "val": {"c.jpg": [("cat", 90, 15, 140, 70)]},
}


def write_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def write_image(path, size=(WIDTH, HEIGHT), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(sum(path.name.encode()))
    Image.fromarray(rng.integers(0, 256, (*size[::-1], 3), np.uint8)).save(path, **options)


def build_coco_document(images, classes=("cat", "dog"), prefix=""):
    boxes = [(number, box) for number, entries in enumerate(images.values(), 1) for box in entries]
    return dict(
        images=[
            dict(id=number, file_name=prefix + name, width=WIDTH, height=HEIGHT)
            for number, name in enumerate(images, 1)
        ],
        annotations=[
            dict(id=number, image_id=image, category_id=classes.index(name) + 1, iscrowd=0)
            | dict(bbox=[x1, y1, x2 - x1, y2 - y1], area=(x2 - x1) * (y2 - y1))
            for number, (image, (name, x1, y1, x2, y2)) in enumerate(boxes, 1)
        ],
        categories=[dict(id=number, name=name) for number, name in enumerate(classes, 1)],
    )


def build_voc_xml(boxes, size=(WIDTH, HEIGHT), filename="", extra=""):
    corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    objects = "".join(
        f"<object><name>{escape(name)}</name>{extra}<bndbox>{corners.format(*box)}</bndbox></object>\n"
        for name, *box in boxes
    )
    sides = "<size><width>{}</width><height>{}</height></size>".format(*size)
    return f"<annotation><filename>{filename}</filename>{sides}\n{objects}</annotation>\n"


def build_yolo_rows(boxes):
    return "".join(
        f"{['cat', 'dog'].index(name)} {(x1 + x2) / 2 / WIDTH} {(y1 + y2) / 2 / HEIGHT} "
        f"{(x2 - x1) / WIDTH} {(y2 - y1) / HEIGHT}\n"
        for name, x1, y1, x2, y2 in boxes
    )


def write_coco(
    root, images="{split}", labels="annotations/instances_{split}.json", prefix="", scenes=SCENES
):
    for split, entries in scenes.items():
        for name in entries:
            write_image(root / images.format(split=split) / name)
        document = build_coco_document(entries, prefix=prefix.format(split=split))
        write_text(root / labels.format(split=split), json.dumps(document, indent=1))
    return root


def _write_files(root, images, labels, suffix, text, scenes):
    for split, entries in scenes.items():
        for name, boxes in entries.items():
            write_image(root / images.format(split=split) / name)
            write_text((root / labels.format(split=split) / name).with_suffix(suffix), text(boxes))


def write_voc(
    root, images="JPEGImages", labels="Annotations", lists="ImageSets/Main", scenes=SCENES
):
    _write_files(root, images, labels, ".xml", build_voc_xml, scenes)
    for split, entries in scenes.items() if lists else ():
        write_text(root / lists / f"{split}.txt", "".join(f"{name[:-4]}\n" for name in entries))
    return root


def write_yolo(
    root, images="images/{split}", labels="labels/{split}", yaml="{images}", scenes=SCENES
):
    _write_files(root, images, labels, ".txt", build_yolo_rows, scenes)
    if yaml:
        lines = [f"{s}: {yaml.format(images=images.format(split=s), split=s)}\n" for s in scenes]
        write_text(root / "data.yaml", "".join(lines) + "names:\n  0: cat\n  1: dog\n")
    else:
        write_text(root / "classes.txt", "cat\ndog\n")
    return root


WRITERS = {"coco": write_coco, "voc": write_voc, "yolo": write_yolo}


def read_scenes(path):
    """The dataset in the shape of SCENES, and its diagnostics as one string."""
    data = Dataset(path)
    scenes = {
        split: {
            record.name: [
                (data.classes[label], *box)
                for label, box in zip(record.labels, record.boxes.round(4).tolist(), strict=True)
            ]
            for record in data.get_split(split)
        }
        for split in data.split_names
    }
    return scenes, "\n".join(data.diagnostics.format_lines(100))


def edit_json(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))
