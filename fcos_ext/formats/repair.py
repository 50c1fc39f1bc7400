"""Handling annotation errors.

An error with one plausible correction is repaired. Unusable data is dropped and reported. An error
that is ambiguous, or would drop over half of a split's images or boxes, raises `UserError`.
"""

import math
import posixpath
from collections.abc import Mapping, Sequence

import numpy as np

from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.classes import ensure_unique_ids
from fcos_ext.formats.limits import check_box_count
from fcos_ext.formats.probe import Probe, stack_thumbnails
from fcos_ext.formats.raw import RawImage, RawSplit
from fcos_ext.formats.records import Diagnostics, Split
from fcos_ext.formats.tree import is_container
from fcos_ext.images.decode import orient_boxes

_CLIP_TOLERANCE = 0.05  # pixels; a box that overhangs by less is clipped without a note


def repair_split(
    raw: RawSplit,
    probes: Sequence[Probe],
    labels: Mapping[str, int],
    base: str,
    split_name: str,
    diagnostics: Diagnostics,
) -> Split:
    """Return the valid images and boxes of a split, in upright pixels.

    Args:
        raw: the parsed split.
        probes: one for each of its images.
        labels: the label of each class name.
        base: the dataset's directory.
        split_name: for messages.
        diagnostics: receives each repair and drop.
    """
    order = np.argsort(np.asarray(raw.image_indices), kind="stable")
    root, names = _find_root_and_names(raw, probes, base)
    split = Split(
        root,
        names,
        np.array(ensure_unique_ids([image.id for image in raw.images]), dtype=np.int64),
        np.array([probe[:2] for probe in probes], dtype=np.int64).reshape(-1, 2),
        np.array([probe.digest for probe in probes], dtype=np.int64),
        stack_thumbnails(probes),
        np.asarray(raw.image_indices)[order],
        np.asarray(raw.corners).reshape(-1, 4)[order],
        np.array([labels[name] for name in raw.name_indices], np.int64)[
            np.asarray(raw.names)[order]
        ],
        np.asarray(raw.crowd, dtype=bool)[order],
        np.asarray(raw.areas)[order],
    )
    counts = np.diff(split.starts)
    if len(split):
        check_box_count(counts.max(), raw.images[counts.argmax()].path)

    readable = np.array([probe.error is None for probe in probes], dtype=bool)
    errors = [probe.error for probe in probes if probe.error]
    diagnostics.add("Images missing or unreadable, dropped", *errors)
    if 2 * len(errors) > len(probes):
        raise UserError(
            f"{raw.images[int(readable.argmin())].source}: {len(errors)} of the {len(probes)} "
            f"{split_name} images can't be used: {format_list(errors, 3)}."
        )

    boxes, limits = split.boxes, np.tile(split.sizes, 2)[split.image_indices]
    with np.errstate(all="ignore"):
        if raw.is_normalized:
            boxes *= limits
        elif len(boxes) and np.abs(boxes).max() <= 1.5:
            raise UserError(
                f"{raw.format_location(0)}: no {split_name} box reaches past the first pixel. "
                "They look like fractions of the image, where this format has pixels."
            )
        else:
            _move_to_upright_pixels(split, raw.images, probes, diagnostics)
        finite = np.isfinite(boxes).all(1)
        swapped = (boxes[:, :2] > boxes[:, 2:]).any(1)
        boxes[swapped] = np.sort(boxes[swapped].reshape(-1, 2, 2), axis=1).reshape(-1, 4)
        overhangs = ((boxes < -_CLIP_TOLERANCE) | (boxes > limits + _CLIP_TOLERANCE)).any(1)
        boxes.clip(0, limits, out=boxes)
        sides = boxes[:, 2:] - boxes[:, :2]
        on_readable = readable[split.image_indices]
        usable = finite & (sides > 0).all(1) & on_readable
        recompute = ~np.isfinite(split.areas) | swapped
        split.areas[recompute] = sides[recompute].prod(1)

    def format_locations(mask: np.ndarray) -> list[str]:
        return [raw.format_location(box) for box in order[mask].tolist()]

    dropped = format_locations(~usable & on_readable)
    diagnostics.add("Boxes with swapped corners, reordered", *format_locations(swapped & usable))
    diagnostics.add("Boxes past the image's edge, clipped", *format_locations(overhangs & usable))
    diagnostics.add("Boxes that are empty or outside the image, dropped", *dropped)
    total = len(boxes) + raw.dropped_box_count
    if 2 * usable.sum() < total:
        causes = [f"empty or outside the image: {location}" for location in dropped[:3]]
        raise UserError(
            f"{raw.images[0].source if raw.images else base}: {total - usable.sum()} of the "
            f"{total} {split_name} boxes can't be used "
            f"({format_list(causes + errors[:3]) or 'no box, or no image'})."
        )
    repeated = split.find_repeated_boxes() & usable  # `Dataset` drops them
    diagnostics.add("Boxes that repeat an earlier one, dropped", *format_locations(repeated))
    for image, probe in zip(raw.images, probes, strict=True):
        if probe.page_count > 1:
            diagnostics.add("Images with several pages, of which the first is read", image.path)
        if image.path.lower().endswith((".heic", ".heif")) and not probe.error:
            diagnostics.add("HEIC images, which are read, but not by most other tools", image.path)
    return split.select(readable, usable)


def _move_to_upright_pixels(
    split: Split, images: Sequence[RawImage], probes: Sequence[Probe], diagnostics: Diagnostics
) -> None:
    """Transform the boxes in place. The recorded size identifies the frame they were drawn in."""
    for index, (image, probe) in enumerate(zip(images, probes, strict=True)):
        recorded, upright = (image.width, image.height), (probe.width, probe.height)
        if probe.error or (recorded == upright and probe.orientation == 1):
            continue
        box_range = slice(split.starts[index], split.starts[index + 1])
        boxes = split.boxes[box_range]
        if not len(boxes):
            continue
        if recorded == upright or not 0 < min(recorded) <= max(recorded) < math.inf:
            is_ambiguous = (
                recorded != upright or probe.orientation < 5 or probe.width == probe.height
            )
            if probe.orientation != 1 and is_ambiguous and not image.has_upright_boxes:
                diagnostics.add(
                    "Photos rotated by EXIF, whose labels are taken as upright", image.path
                )
        elif probe.orientation >= 5 and recorded == upright[::-1]:
            fits_only_upright = _is_within(boxes, upright) and not _is_within(boxes, recorded)
            if not (image.has_upright_boxes or fits_only_upright):
                boxes[:] = orient_boxes(boxes, probe.info)
                diagnostics.add("Photos labeled on their stored pixels, boxes rotated", image.path)
        elif (
            not _is_within(boxes, recorded)
            and _is_within(boxes, upright)
            and recorded != upright[::-1]
        ):
            diagnostics.add("Images whose recorded size is wrong, boxes kept", image.path)
        elif abs(recorded[1] * upright[0] / recorded[0] - upright[1]) <= 1 + upright[1] / 100:
            factors = np.divide(upright, recorded)
            boxes *= np.tile(factors, 2)
            split.areas[box_range] *= factors.prod()
            diagnostics.add("Images resized since they were labeled, boxes scaled", image.path)
        else:
            raise UserError(
                f"{image.source} records {image.width:g} x {image.height:g} pixels for "
                f"{image.path}, which is {probe.width} x {probe.height}. It may have been cropped "
                "or rotated since it was labeled. If the boxes are correct, correct "
                "the recorded size."
            )


def _is_within(boxes: np.ndarray, size: tuple[float, float]) -> bool:
    return bool((boxes <= np.tile(size, 2) * 1.05).all())


def _find_root_and_names(
    raw: RawSplit, probes: Sequence[Probe], base: str
) -> tuple[str, list[str]]:
    """Return the split's image directory, and the images' paths relative to it."""
    present = (image for image, probe in zip(raw.images, probes, strict=True) if not probe.error)
    directories = {image.path.rpartition("/")[0] + "/" for image in present}
    root = raw.root
    if root is None or not all(directory.startswith(f"{root}/") for directory in directories):
        root = posixpath.commonpath(list(directories)) if directories else base
        while root.startswith(f"{base}/") and not is_container(posixpath.basename(root)):
            root = posixpath.dirname(root)
    elif directories == {f"{root}/images/"}:  # Label Studio puts it in each file_name
        root = f"{root}/images"
    prefix = root.rstrip("/") + "/"
    return root, [image.path.removeprefix(prefix) for image in raw.images]
