"""The audit's CSV and page."""

import itertools
from collections import Counter
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from fcos_ext.formats.records import Record
from fcos_ext.images.decode import read_image
from fcos_ext.images.pixels import PixelMapping
from fcos_ext.studies.audit.ranking import LabelError
from fcos_ext.studies.page import Page
from fcos_ext.studies.text_formats import Rows, format_csv

MAX_CROP_COUNT = 300
_CROP_SIZE = 240
CSV_HEADER = "image", "error_type", "class", "suggested_class", "x1", "y1", "x2", "y2", "confidence"
_LABEL_COLOR, _SUGGESTION_COLOR, _CONTEXT_COLOR = "#ff7a00", "#00e0ff", "#ffffff"


def format_error_csv(
    errors: Sequence[LabelError], records: Sequence[Record], classes: Sequence[str]
) -> str:
    """Format a row for each of `errors`, whose indices refer to `records` and `classes`."""
    rows = (
        [
            records[error.image_index].name,
            error.error_type,
            *("" if k is None else classes[k] for k in (error.label, error.suggested_label)),
            *(round(value, 1) for value in error.location),
            round(error.confidence, 4),
        ]
        for error in errors
    )
    return format_csv([CSV_HEADER, *rows])


def tabulate_error_counts(errors: Sequence[LabelError]) -> Rows:
    """Count `errors` by type: on the page, and in the CSV."""
    totals = Counter(error.error_type for error in errors)
    shown = Counter(error.error_type for error in errors[:MAX_CROP_COUNT])
    rows = ([name, shown[name], total] for name, total in totals.most_common())
    return [["error type", "on the page", "in the CSV"], *rows]


def build_error_page(
    title: str,
    summary: str,
    errors: Sequence[LabelError],
    records: Sequence[Record],
    classes: Sequence[str],
    pixel_mapping: PixelMapping | None,
) -> Page:
    """Build a page with a crop of each of the first `MAX_CROP_COUNT` of `errors`.

    Args:
        title: the page's heading.
        summary: its first paragraph.
        errors: most likely first.
        records: the images that the errors' indices refer to.
        classes: the names that their labels refer to.
        pixel_mapping: the model's, so that the crops show what it saw.
    """
    page, shown = Page(title), errors[:MAX_CROP_COUNT]
    page.add_paragraph(summary)
    page.add_table(tabulate_error_counts(errors))
    page.add_paragraph(
        f"The {len(shown):,} most likely of the {len(errors):,} rows in label_errors.csv. "
        "Orange is the label in question, blue the suggested box, and white the other labels."
    )
    crops: dict[int, Image.Image] = {}
    ranks = sorted(range(len(shown)), key=lambda rank: shown[rank].image_index)
    for index, image_ranks in itertools.groupby(ranks, lambda rank: shown[rank].image_index):
        image = Image.fromarray(read_image(records[index].path, pixel_mapping=pixel_mapping))
        crops |= {rank: _draw_crop(image, records[index], shown[rank]) for rank in image_ranks}
    page.add_images(
        [
            (crops[rank], f"{rank + 1}. {_describe_error(error, records, classes)}")
            for rank, error in enumerate(shown)
        ],
        layout="thumbnails",
    )
    return page


def _describe_error(error: LabelError, records: Sequence[Record], classes: Sequence[str]) -> str:
    if error.suggested_label is None:
        suggestion = "delete it"
    elif error.error_type == "misplaced_box":
        suggestion = "move it to the blue box"
    else:
        suggestion = classes[error.suggested_label]
    return (
        f"{error.error_type.replace('_', ' ')}, {error.confidence:.2f}\n"
        f"Label: {'none' if error.label is None else classes[error.label]}\n"
        f"Suggestion: {suggestion}\n"
        f"{records[error.image_index].name}"
    )


def _draw_crop(image: Image.Image, record: Record, error: LabelError) -> Image.Image:
    """Draw a square around the error's boxes, with context."""
    corners = np.reshape([box for box in (error.box, error.suggested_box) if box], (-1, 2))
    low, high = corners.min(0), corners.max(0)
    side = min(max(1.8 * (high - low).max(), 48), max(image.size))
    size = np.minimum(side, image.size)
    origin = ((low + high - size) / 2).clip(0, image.size - size)
    factor = _CROP_SIZE / side
    region = tuple(np.concatenate([origin, np.minimum(origin + size, image.size)]).tolist())
    crop = image.resize(np.ceil(size * factor - 1e-6).astype(int).tolist(), box=region)
    canvas = ImageDraw.Draw(crop)
    # The label is drawn last: for a wrong class, the suggested box is the same.
    for boxes, color, width in (
        (record.boxes, _CONTEXT_COLOR, 1),
        (error.suggested_box or [], _SUGGESTION_COLOR, 2),
        (error.box or [], _LABEL_COLOR, 2),
    ):
        for box in (np.reshape(boxes, (-1, 4)) - np.tile(origin, 2)) * factor:
            canvas.rectangle(box.tolist(), outline=color, width=width)
    return crop
