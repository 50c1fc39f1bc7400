"""Labels as parsed, before validation."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fcos_ext.errors import UserError

Box = tuple[float, float, float, float]


class RawImage(NamedTuple):
    path: str  # where the image is, or should have been
    source: str  # the file with its labels
    width: float = 0  # as recorded; 0 where it isn't
    height: float = 0
    id: object = None
    has_upright_boxes: bool = False  # even where the recorded size is the stored one


@dataclass
class RawSplit:
    """One split's images, and its boxes in columns."""

    is_normalized: bool = False  # coordinates are fractions of the image size, as in YOLO
    location_unit: str = "line"  # what `locations` counts
    root: str | None = None  # the image directory, if the format records it
    images: list[RawImage] = field(default_factory=list)
    name_indices: dict[str, int] = field(default_factory=dict)  # class names as written
    image_indices: array = field(default_factory=lambda: array("q"))
    names: array = field(default_factory=lambda: array("q"))
    corners: array = field(default_factory=lambda: array("d"))
    crowd: array = field(default_factory=lambda: array("b"))
    areas: array = field(default_factory=lambda: array("d"))
    locations: array = field(default_factory=lambda: array("q"))
    dropped_box_count: int = 0  # those that the reader had to drop

    def add_image(self, image: RawImage) -> int:
        """Append `image`, and return its index."""
        self.images.append(image)
        return len(self.images) - 1

    def add_box(
        self,
        image: int,
        name: str,
        box: Box,
        location: int,
        crowd: bool = False,
        area: float = math.nan,
    ) -> None:
        """Append a box.

        Args:
            image: its image's index.
            name: its class name.
            box: its xyxy corners.
            location: its line or annotation number in the label file.
            crowd: whether it is a crowd or `difficult` region.
            area: the area that the file records, or NaN.
        """
        self.corners.extend(box)
        self.areas.append(area)
        self.image_indices.append(image)
        self.names.append(self.name_indices.setdefault(name, len(self.name_indices)))
        self.crowd.append(crowd)
        self.locations.append(location)

    def format_location(self, box: int) -> str:
        """Return the file and the line or annotation number of the box with index `box`."""
        image = self.images[self.image_indices[box]]
        location = f"{image.source} {self.location_unit} {self.locations[box]}"
        return (
            location
            if self.location_unit == "line"
            else f"{location} ({image.path.rpartition('/')[2]})"
        )


class Category(NamedTuple):
    name: str
    id: object = None
    parent: str = ""  # COCO's supercategory
    source: str = ""  # the file that declares it


class RawDataset(NamedTuple):
    format: str
    splits: dict[str | None, RawSplit]  # None: the files name no split
    declared: list[Category]


def parse_number(text: str, location: str) -> float:
    """Parse `text` as a float, or raise an error that names `location`."""
    try:
        return float(text.replace(",", "."))  # tools write decimal commas in some locales
    except ValueError:
        raise UserError(f"{location}: {text[:40]!r} is not a number.") from None


def compute_rotated_box(box: Box, angle: float) -> Box:
    """Return the box that encloses `box` after a rotation by `angle` radians about its center."""
    if not math.isfinite(angle):
        return math.nan, math.nan, math.nan, math.nan
    x1, y1, x2, y2 = box
    cosine, sine = abs(math.cos(angle)), abs(math.sin(angle))
    width, height = abs(x2 - x1), abs(y2 - y1)
    half_width, half_height = (
        (width * cosine + height * sine) / 2,
        (width * sine + height * cosine) / 2,
    )
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    return x - half_width, y - half_height, x + half_width, y + half_height


def compute_polygon_box(coordinates: Sequence[float]) -> Box:
    """Return the box that encloses the points whose x and y alternate in `coordinates`."""
    xs, ys = coordinates[0::2], coordinates[1::2]
    if not all(map(math.isfinite, coordinates)):  # min and max would pass over a NaN
        return math.nan, math.nan, math.nan, math.nan
    return min(xs), min(ys), max(xs), max(ys)
