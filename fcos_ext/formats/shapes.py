"""A drawn dataset, for the demo, the tests and the benchmark."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

CLASSES = ("circle", "square", "triangle")


def draw_dataset(
    directory: Path,
    counts: dict[str, int],
    *,
    size: tuple[int, int] = (160, 160),
    objects: tuple[int, int] = (1, 5),
    sides: tuple[int, int] = (20, 56),
    seed: int = 0,
) -> None:
    """Write a COCO dataset of randomly colored shapes on noise.

    Args:
        directory: the output directory.
        counts: the number of images, by split.
        size: the images' width and height.
        objects: the minimum and maximum number of shapes in an image.
        sides: the minimum and maximum side of a shape, in pixels.
        seed: for the random generator.
    """
    rng = np.random.default_rng(seed)
    for split, count in counts.items():
        (directory / split).mkdir(parents=True, exist_ok=True)
        images, annotations = [], []
        for number in range(1, count + 1):
            image, shapes = _draw_image(rng, size, objects, sides)
            image.save(directory / split / f"{number}.jpg", quality=92)
            images.append(dict(id=number, file_name=f"{number}.jpg", width=size[0], height=size[1]))
            annotations += [dict(image_id=number, **shape) for shape in shapes]
        document = dict(
            images=images,
            annotations=[dict(id=number, **item) for number, item in enumerate(annotations, 1)],
            categories=[dict(id=number, name=name) for number, name in enumerate(CLASSES, 1)],
        )
        (directory / f"{split}.json").write_text(json.dumps(document))


def _draw_image(
    rng: np.random.Generator,
    size: tuple[int, int],
    objects: tuple[int, int],
    sides: tuple[int, int],
) -> tuple[Image.Image, list[dict[str, Any]]]:
    background = rng.integers(0, 70, 3) + rng.integers(0, 30, (*size[::-1], 3))
    image = Image.fromarray(background.astype(np.uint8))
    draw, shapes = ImageDraw.Draw(image), []
    count = rng.integers(objects[0], objects[1] + 1)
    # One shape to a cell of a grid, so that none hides another.
    grid_size = max(min(size) // sides[1], math.ceil(math.sqrt(count)))
    cell_size = min(size) // grid_size
    for cell in rng.choice(grid_size * grid_size, count, replace=False).tolist():
        side = int(rng.integers(min(sides[0], cell_size), min(sides[1], cell_size) + 1))
        x, y = (
            int(index * cell_size + rng.integers(cell_size - side + 1))
            for index in divmod(cell, grid_size)
        )
        label, color = int(rng.integers(3)), tuple(rng.integers(110, 256, 3).tolist())
        right, bottom = x + side - 1, y + side - 1
        if CLASSES[label] == "circle":
            draw.ellipse((x, y, right, bottom), fill=color)
        elif CLASSES[label] == "square":
            draw.rectangle((x, y, right, bottom), fill=color)
        else:
            draw.polygon([(x, bottom), (right, bottom), ((x + right) / 2, y)], fill=color)
        shapes.append(
            dict(category_id=label + 1, bbox=[x, y, side, side], area=side * side, iscrowd=0)
        )
    return image, shapes
