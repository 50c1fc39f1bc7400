"""The rows of YOLO label files: boxes, polygons, and boxes with keypoints or a track id."""

from array import array

from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.limits import check_box_count, read_lines
from fcos_ext.formats.raw import Box, RawSplit, compute_polygon_box, parse_number
from fcos_ext.formats.records import Diagnostics
from fcos_ext.formats.unsupported import describe_unsupported_file
from fcos_ext.formats.yolo_layout import Layout

_MAX_COORDINATE = 2  # a box may overhang its image, but not by this much
_VISIBILITY_FLAGS = frozenset([0, 1, 2])


class RowParser:
    """Parses the label files of one dataset, whose classes are in `layout`.

    Without `kpt_shape`, a box with (x, y, visibility) keypoints may also be a valid polygon whose
    points touch the image's edges. `resolve_ambiguous_rows` decides by the dataset's other rows.
    """

    def __init__(self, layout: Layout, diagnostics: Diagnostics) -> None:
        self._layout, self._diagnostics = layout, diagnostics
        self._has_polygons = False
        self._ambiguous_rows: list[tuple[RawSplit, int, Box]] = []

    def add_file(self, file: str, image: int, raw: RawSplit) -> None:
        """Add the boxes of the label file `file` to the image with index `image` in `raw`."""
        lines = enumerate(read_lines(file), 1)
        rows = [(number, line.split()) for number, line in lines if line and line[0] != "#"]
        check_box_count(len(rows), file)
        try:
            for number, fields in rows:
                self._add_row(fields, file, number, image, raw)
        except UserError as error:
            raise UserError(describe_unsupported_file(file) or str(error)) from None

    def resolve_ambiguous_rows(self) -> None:
        """Ambiguous rows were added as boxes. They become polygons if any other row is one."""
        for raw, box_index, polygon_box in self._ambiguous_rows if self._has_polygons else ():
            raw.corners[4 * box_index : 4 * box_index + 4] = array("d", polygon_box)

    def _add_row(self, fields: list[str], file: str, line: int, image: int, raw: RawSplit) -> None:
        location, names = f"{file} line {line}", self._layout.names
        if self._layout.has_keypoints:
            fields = fields[:5]
        elif len(fields) == 6 and fields[5].isdecimal():
            fields = fields[:5]
            self._diagnostics.add("Label files with track ids, which are ignored", file)
        label, *values = (parse_number(field.rstrip(","), location) for field in fields)
        flags = values[6::3]
        if flags and len(values) % 3 == 1 and _VISIBILITY_FLAGS.issuperset(flags):
            if len(values) % 2 == 0 and 2 not in flags:
                self._ambiguous_rows.append((raw, len(raw.areas), compute_polygon_box(values)))
            values = values[:4]
        if len(values) < 4 or len(values) % 2:
            raise UserError(
                f"{location}: found {len(fields)} values. A row is a class index and either center "
                "x, center y, width and height, or a polygon's points, separated by spaces and "
                "without a confidence."
            )
        if label not in names:
            known = format_list([f"{index}: {name}" for index, name in names.items()])
            raise UserError(
                f"{location}: class {fields[0]} is not in {self._layout.source} ({known})."
            )
        if max(map(abs, values)) > _MAX_COORDINATE:
            raise UserError(
                f"{location}: {max(values, key=abs):g} looks like pixels. YOLO labels are "
                "fractions of the image's width and height, from 0 to 1."
            )
        if len(values) == 4:
            x, y, width, height = values
            box = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        else:
            box, self._has_polygons = compute_polygon_box(values), True
        raw.add_box(image, names[int(label)], box, line)
