"""The `annotations` of a COCO file, with the conventions of the tools that write them."""

import math
import re
from enum import Enum, auto
from typing import Any

import numpy as np

from fcos_ext.errors import UserError
from fcos_ext.formats.raw import Box, Category, RawSplit, compute_polygon_box, compute_rotated_box
from fcos_ext.formats.records import Diagnostics

type ImageIndex = dict[int | str, tuple[RawSplit, int]]  # image id -> its split and its index there

_TRUE_VALUES = (1, "1", "true", "True")
_DETECTRON2_XYXY = 0  # BoxMode.XYXY_ABS


class _Segmentation(Enum):
    POLYGON = auto()
    MASK = auto()


def drop_segmentation(item: dict[str, Any]) -> dict[str, Any]:
    """A JSON object hook. Segmentations are most of a file, so `item` keeps only the type."""
    if (segmentation := item.get("segmentation")) and item.get("bbox"):
        is_mask = type(segmentation) is dict
        item["segmentation"] = _Segmentation.MASK if is_mask else _Segmentation.POLYGON
    return item


def parse_id(value: object) -> int | str:
    """Return the id `value` in one form: scripts write 7, 7.0 and "7"."""
    if type(value) is int:
        return value
    text = str(value).strip()
    return int(text.partition(".")[0]) if re.fullmatch(r"-?[0-9]{1,18}(\.0*)?", text) else text


def parse_size(value: Any) -> float:
    """Return the width, height or area `value`, or 0 if it is missing or not a number."""
    try:
        return float(value)
    except TypeError, ValueError, OverflowError:
        return 0


def add_boxes(
    items: list[dict[str, Any]],
    file: str,
    images: ImageIndex,
    categories: dict[int | str, Category],
    diagnostics: Diagnostics,
) -> None:
    """Add a file's annotations to the splits of their images.

    Args:
        items: the file's `annotations`.
        file: its path, for messages.
        images: its images, by id. There is at least one.
        categories: its categories, by id.
        diagnostics: receives what is dropped or reinterpreted.
    """
    _reject_xyxy_boxes(items, file, images)
    crowd_count = sum(item.get("iscrowd") in _TRUE_VALUES for item in items)
    missing_area_count, unlisted = 0, (next(iter(images.values()))[0], None)
    for number, item in enumerate(items, 1):
        location = f"{file} annotation {number}"
        raw, image = images.get(parse_id(item.get("image_id")), unlisted)
        category = categories.get(parse_id(item.get("category_id")))
        if category is None:
            raise UserError(
                f"{location}: category_id {item.get('category_id')!r} is not among the file's "
                "categories."
            )
        try:
            box = _parse_box(item)
        except TypeError, ValueError, OverflowError:
            raise UserError(
                f"{location}: its bbox must be four numbers, x, y, width, height."
            ) from None
        if image is None or box is None:
            cause = "without a box or polygon" if box is None else "whose image_id isn't listed"
            diagnostics.add(f"Annotations {cause}, dropped", location)
            raw.dropped_box_count += 1
            continue
        attributes = item["attributes"] if type(item.get("attributes")) is dict else {}
        # The bbox of a segmentation already encloses the rotated shape.
        if (angle := parse_size(attributes.get("rotation", 0))) and not item.get("segmentation"):
            box = compute_rotated_box(box, math.radians(angle))
            diagnostics.add("Rotated boxes, replaced by the boxes that enclose them", location)
        crowd = item.get("iscrowd") in _TRUE_VALUES
        # CVAT, which writes `attributes`, sets iscrowd on every mask. True crowds are a minority.
        is_brush = bool(attributes) or 2 * crowd_count > len(items)
        is_mask = item.get("segmentation") is _Segmentation.MASK
        if crowd and is_mask and is_brush and attributes.get("is_crowd") not in _TRUE_VALUES:
            crowd = False
            diagnostics.add("Brush masks with `iscrowd: 1`, read as objects", location)
        if item.get("ignore") in _TRUE_VALUES:
            crowd = True
            diagnostics.add("Annotations with `ignore: 1`, read as crowd regions", location)
        area = parse_size(item.get("area"))
        missing_area_count += not area > 0
        raw.add_box(image, category.name, box, number, crowd, area if area > 0 else math.nan)
    if missing_area_count:
        location = f"{missing_area_count} in {file}"
        diagnostics.add("Files where `area` is missing, taken from the box", location)
    if len({parse_id(item.get("id")) for item in items}) < len(items):
        diagnostics.add("Files whose annotation ids repeat, renumbered", file)


def _parse_box(item: dict[str, Any]) -> Box | None:
    if bbox := item.get("bbox"):
        if type(bbox) is not list:
            raise TypeError
        x, y, width, height = map(float, bbox)
        is_xyxy = item.get("bbox_mode") == _DETECTRON2_XYXY
        return (x, y, width, height) if is_xyxy else (x, y, x + width, y + height)
    polygons = item.get("segmentation")
    if not polygons or not isinstance(polygons, list):
        return None
    polygons = polygons if isinstance(polygons[0], list) else [polygons]
    return compute_polygon_box([float(value) for polygon in polygons for value in polygon])


def _reject_xyxy_boxes(items: list[dict[str, Any]], file: str, images: ImageIndex) -> None:
    """Raise if nearly every bbox is valid as corners, and areas or image sizes contradict xywh."""
    rows = []
    for item in items[:: len(items) // 2000 + 1]:
        bbox, entry = item.get("bbox"), images.get(parse_id(item.get("image_id")))
        if entry and type(bbox) is list and len(bbox) == 4 and "bbox_mode" not in item:
            image = entry[0].images[entry[1]]
            rows.append([*map(parse_size, [*bbox, item.get("area")]), image.width, image.height])
    if not rows:
        return
    starts, ends, areas, sizes = np.split(np.array(rows), [2, 4, 5], axis=1)
    with np.errstate(all="ignore"):
        # Either side may be the width: some tools record a phone photo's size before rotation.
        limits = np.where(sizes > 0, sizes * 1.02, np.inf)
        fits = (ends <= limits).all(1) | (ends <= limits[:, ::-1]).all(1)
        is_valid_xyxy = (ends > starts).all(1) & fits
        overhangs = (starts + ends > limits).any(1) & (starts + ends > limits[:, ::-1]).any(1)
        xyxy_error = abs((ends - starts).prod(1) / areas[:, 0] - 1)
        xywh_error = abs(ends.prod(1) / areas[:, 0] - 1)
    has_xyxy_area = (xyxy_error < 0.01) & (xywh_error > 0.01)
    if is_valid_xyxy.mean() > 0.95 and (has_xyxy_area.mean() > 0.5 or overhangs.mean() > 0.25):
        raise UserError(
            f"{file}: its bboxes look like x1, y1, x2, y2, judging by their areas or the image "
            "sizes. COCO's are x, y, width, height. Subtract x1 from x2, and y1 from y2."
        )
