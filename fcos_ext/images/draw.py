"""Drawing boxes and class names on images."""

import colorsys
import functools
import importlib.util
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fcos_ext.errors import UserError

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def get_class_color(label: int) -> tuple[int, int, int]:
    """Return the RGB color of the class index `label`."""
    red, green, blue = colorsys.hsv_to_rgb((0.33 + label * 0.618034) % 1, 0.75, 1.0)
    return int(255 * red), int(255 * green), int(255 * blue)


@functools.lru_cache(maxsize=32)
def load_font(size: int, path: str | None = None) -> Font:
    """Load the font file `path` at `size` pixels; by default matplotlib's DejaVu Sans."""
    if path is None:
        spec = importlib.util.find_spec("matplotlib")
        if spec is None or spec.origin is None:  # the small install for exported models
            return ImageFont.load_default(size)
        path = str(Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf")
    try:
        return ImageFont.truetype(path, size)
    except OSError:
        raise UserError(f"{path} is not a font file that can be read.") from None


def find_unrenderable_names(names: Sequence[str], path: str | None = None) -> list[str]:
    """Return the `names` with a character that the font file `path` has no glyph for."""
    font = load_font(16, path)
    placeholder = bytes(font.getmask("\U0010ffff"))
    return [
        name
        for name in names
        if any(bytes(font.getmask(char)) == placeholder for char in name if not char.isspace())
    ]


def draw_boxes(
    image: np.ndarray,
    boxes: np.ndarray,
    labels: np.ndarray,
    names: Sequence[str],
    scores: np.ndarray | None = None,
    *,
    longest_side: int | None = None,
    font: str | None = None,
) -> Image.Image:
    """Return a copy of an image with boxes on it.

    Args:
        image: (H, W, 3) uint8 RGB.
        boxes: (D, 4) xyxy, in the pixels of `image`.
        labels: (D,) indices into `names`.
        names: the class names, by label.
        scores: (D,) shown after the names.
        longest_side: resize the copy to this long side.
        font: a font file.
    """
    annotated = Image.fromarray(image)
    if longest_side is not None:
        factor = longest_side / max(annotated.size)
        size = max(round(annotated.width * factor), 1), max(round(annotated.height * factor), 1)
        annotated, boxes = annotated.resize(size, reducing_gap=2), boxes * factor
    line_width = max(round(max(annotated.size) / 400), 1)
    text_size = max(6 * line_width, 10)
    text_font, canvas = load_font(text_size, font), ImageDraw.Draw(annotated)
    for index in reversed(range(len(boxes))):  # the first box is drawn on top
        x1, y1, x2, y2 = boxes[index].tolist()
        color = get_class_color(int(labels[index]))
        canvas.rectangle((x1, y1, x2, y2), outline=color, width=line_width)
        text = " ".join(names[labels[index]].split())
        if scores is not None:
            text += f" {scores[index]:.2f}"
        width, height = text_font.getlength(text) + 2, text_size * 1.2
        x, y = max(min(x1, annotated.width - width), 0), max(y1 - height, 0)
        canvas.rectangle((x, y, x + width, y + height), fill=color)
        canvas.text((x + 1, y), text, fill="black", font=text_font)
    return annotated


def create_image_grid(images: Sequence[Image.Image], columns: int) -> Image.Image:
    """Arrange `images` in rows of `columns` cells."""
    width = max(image.width for image in images) + 4
    height = max(image.height for image in images) + 4
    columns = min(columns, len(images))
    grid = Image.new("RGB", (columns * width, math.ceil(len(images) / columns) * height), "white")
    for index, image in enumerate(images):
        grid.paste(image, (index % columns * width + 2, index // columns * height + 2))
    return grid
