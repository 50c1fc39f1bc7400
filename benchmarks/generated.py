"""Generated datasets."""

import json
import os
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.setups import Setup
from fcos_ext.files import write_json
from fcos_ext.formats.shapes import CLASSES

_LARGE_IMAGE_SIZE = (4000, 3000)
_LARGE_IMAGE_COUNTS = dict(train=24, val=2, test=3)


def generate_random_boxes(
    rng: np.random.Generator, count: int, width: int, height: int
) -> np.ndarray:
    """Return `count` xyxy boxes within `width` x `height`, with log-uniform sides."""
    sides = np.exp(rng.uniform(np.log(12), np.log(min(width, height) / 2), (count, 2)))
    corner = rng.uniform(0, 1, (count, 2)) * ((width, height) - sides)
    return np.concatenate([corner, corner + sides], axis=1).round(2)


def generate_labeled_dataset(directory: Path, dataset_format: str, count: int) -> Path:
    """`count` images with COCO's 7.3 boxes each, in 80 classes. The images are links to a few."""
    done = directory / ".done"
    if done.exists():
        return directory
    rng = np.random.default_rng(0)
    for name in ("images", "labels"):
        (directory / name).mkdir(parents=True, exist_ok=True)
    images: list[dict[str, object]] = []
    annotations: list[dict[str, object]] = []
    for number in range(count):
        image_path = directory / "images" / f"{number:012}.jpg"
        if number % 10_000 == 0:
            blurred = Image.fromarray(rng.integers(0, 256, (120, 160, 3), np.uint8)).resize(
                (640, 480)
            )
            blurred.save(original := image_path, quality=92)
        elif not image_path.exists():
            os.link(original, image_path)
        boxes = generate_random_boxes(rng, rng.poisson(860_000 / 118_000), 640, 480)
        rows = list(zip(rng.integers(0, 80, len(boxes)).tolist(), boxes.tolist(), strict=True))
        if dataset_format == "coco":
            images.append(dict(id=number + 1, file_name=image_path.name, width=640, height=480))
            for label, (x1, y1, x2, y2) in rows:
                bbox = [x1, y1, round(x2 - x1, 2), round(y2 - y1, 2)]
                item = dict(image_id=number + 1, category_id=label + 1, bbox=bbox, iscrowd=0)
                annotations.append(dict(item, id=len(annotations) + 1, area=bbox[2] * bbox[3]))
        else:
            suffix, text = (
                (".xml", _format_voc(rows))
                if dataset_format == "voc"
                else (".txt", _format_yolo(rows))
            )
            (directory / "labels" / image_path.name).with_suffix(suffix).write_text(text)
    names = [f"class {label}" for label in range(80)]
    if dataset_format == "coco":
        categories = [dict(id=label + 1, name=name) for label, name in enumerate(names)]
        document = dict(images=images, annotations=annotations, categories=categories)
        (directory / "annotations.json").write_text(json.dumps(document))
    elif dataset_format == "yolo":
        (directory / "classes.txt").write_text("\n".join(names))
    done.touch()
    return directory


def _format_voc(rows: list[tuple[int, list[float]]]) -> str:
    corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    objects = "".join(
        f"<object><name>class {label}</name><bndbox>{corners.format(*box)}</bndbox></object>"
        for label, box in rows
    )
    return f"<annotation><size><width>640</width><height>480</height></size>{objects}</annotation>"


def _format_yolo(rows: list[tuple[int, list[float]]]) -> str:
    return "".join(
        f"{label} {(x1 + x2) / 1280:.6f} {(y1 + y2) / 960:.6f} "
        f"{(x2 - x1) / 640:.6f} {(y2 - y1) / 480:.6f}\n"
        for label, (x1, y1, x2, y2) in rows
    )


def generate_twelve_megapixel_copy(setup: Setup) -> Path:
    """The training images enlarged to 4000 x 3000, with a camera's noise, and their labels."""
    directory = setup.scratch_directory / "twelve-megapixels"
    import cv2

    document = json.loads(setup.get_coco_file("train").read_text())
    root, scale_factors = Path(document.pop("info")["image_root"]), {}
    noise = np.random.default_rng(0).integers(0, 8, (3000, 4000, 3), np.uint8)
    (directory / "train").mkdir(parents=True, exist_ok=True)
    for image in document["images"]:
        large = cv2.resize(np.asarray(cv2.imread(str(root / image["file_name"]))), (4000, 3000))
        scale_factors[image["id"]] = [4000 / image["width"], 3000 / image["height"]] * 2
        image.update(file_name=f"{image['id']}.jpg", width=4000, height=3000)
        cv2.imwrite(
            str(directory / "train" / image["file_name"]),
            cv2.add(large, noise),
            [cv2.IMWRITE_JPEG_QUALITY, 92],
        )
    for item in document["annotations"]:
        item["bbox"] = np.multiply(item["bbox"], scale_factors[item["image_id"]]).tolist()
        item["area"] = item["bbox"][2] * item["bbox"][3]
    (directory / "train.json").write_text(json.dumps(document))
    # An explicit val split, so that no training image is held out.
    (directory / "val").mkdir()
    cv2.imwrite(str(directory / "val" / "noise.jpg"), noise)
    images = [dict(id=1, file_name="noise.jpg", width=4000, height=3000)]
    annotations = [dict(item, image_id=1) for item in document["annotations"][:1]]
    write_json(directory / "val.json", dict(document, images=images, annotations=annotations))
    return directory


def draw_large_images(directory: Path) -> None:
    """Write to `directory` a COCO dataset of 4000 x 3000 images, with shapes of 8 to 24 px.

    Each image also has up to two shapes of 600 px. No shapes overlap.
    """
    rng = np.random.default_rng(0)
    width, height = _LARGE_IMAGE_SIZE
    for split, count in _LARGE_IMAGE_COUNTS.items():
        (directory / split).mkdir(parents=True, exist_ok=True)
        images: list[dict[str, object]] = []
        annotations: list[dict[str, object]] = []
        for number in range(1, count + 1):
            noise = rng.integers(0, 30, (height, width, 3), np.uint8)
            image = Image.fromarray(noise + rng.integers(0, 70, 3, np.uint8))
            is_occupied = np.zeros((height, width), bool)
            small_sides = rng.integers(8, 25, rng.integers(60, 121)).tolist()
            for side in [600] * (number % 3) + small_sides:
                x, y = _reserve_square(rng, is_occupied, side)
                label, color = int(rng.integers(3)), tuple(rng.integers(110, 256, 3).tolist())
                _draw_shape(image, CLASSES[label], (x, y, x + side - 1, y + side - 1), color)
                item = dict(image_id=number, category_id=label + 1, bbox=[x, y, side, side])
                annotations.append(dict(item, id=len(annotations) + 1, area=side**2, iscrowd=0))
            image.save(directory / split / f"{number}.jpg", quality=92)
            images.append(dict(id=number, file_name=f"{number}.jpg", width=width, height=height))
        categories = [dict(id=number, name=name) for number, name in enumerate(CLASSES, 1)]
        document = dict(images=images, annotations=annotations, categories=categories)
        write_json(directory / f"{split}.json", document)


def _reserve_square(
    rng: np.random.Generator, is_occupied: np.ndarray, side: int
) -> tuple[int, int]:
    """Mark a random free square of `side` in the mask `is_occupied`, and return its x and y."""
    while True:
        y, x = rng.integers(np.subtract(is_occupied.shape, side)).tolist()
        if not (region := is_occupied[y : y + side, x : x + side]).any():
            region[:] = True
            return x, y


def _draw_shape(
    image: Image.Image, name: str, box: tuple[int, int, int, int], color: tuple[int, ...]
) -> None:
    draw, (left, top, right, bottom) = ImageDraw.Draw(image), box
    if name == "triangle":
        draw.polygon([(left, bottom), (right, bottom), ((left + right) / 2, top)], fill=color)
    else:
        (draw.ellipse if name == "circle" else draw.rectangle)(box, fill=color)
