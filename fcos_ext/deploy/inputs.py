"""From what a caller passes to `Detector` to the network's input."""

import logging
import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from fcos_ext.deploy.metadata import Metadata
from fcos_ext.errors import UserError
from fcos_ext.images.decode import (
    count_pages,
    decode_pixels,
    extract_pixels,
    read_image,
    split_alpha,
)
from fcos_ext.images.pixels import PixelMapping, Pixels, map_pixels
from fcos_ext.images.resize import compute_resized_size, resize_image

ImageSource = str | os.PathLike[str] | bytes | bytearray | memoryview | Image.Image | np.ndarray

# A JPEG is decoded at no less than this multiple of the network's input. Resizing by area then
# gives nearly the pixels of a full decode.
_JPEG_OVERSAMPLING = 2

logger = logging.getLogger("fcos_ext")


class ImageInput(NamedTuple):
    """An image that the caller can no longer modify."""

    content: bytes | Pixels | None  # None for the file at `path`
    path: str | None = None
    frame_index: int | None = None
    timestamp: float | None = None


class PreparedImage(NamedTuple):
    source: ImageInput
    image: np.ndarray  # resized for the network or, if it is to be tiled, at full resolution
    size: tuple[int, int]  # at full resolution
    load_image: Callable[[], np.ndarray]


def capture_input(source: ImageSource, pixel_mapping: PixelMapping) -> ImageInput:
    """Copy `source` unless it is a path. `pixel_mapping` decides whether floats are accepted."""
    if isinstance(source, str | os.PathLike):
        return ImageInput(None, os.fspath(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return ImageInput(bytes(source))
    if isinstance(source, Image.Image):
        return ImageInput(extract_pixels(source))
    description = type(source).__name__
    if isinstance(source, np.ndarray):
        description = f"{source.dtype} {source.shape}"
        is_float = source.dtype.kind == "f" and pixel_mapping.sample_type == "float"
        if source.size and (is_float or source.dtype in (np.uint8, np.uint16)):
            if source.ndim >= 2 and source.shape[2:] in ((), (1,)):
                return ImageInput(Pixels(source.reshape(source.shape[:2]).copy()))
            if source.shape[2:] == (3,) or (source.shape[2:] == (4,) and not is_float):
                return ImageInput(split_alpha(source.copy()))
    raise UserError(
        "An image is a path, encoded bytes, a PIL image, or a uint8 or uint16 array of shape "
        f"(H, W, 3) in RGB or (H, W), not {description}."
    )


def prepare_image(source: ImageInput, metadata: Metadata) -> PreparedImage:
    """Decode `source`, and map and resize it as `metadata` says."""

    def get_min_long_side(width: int, height: int) -> int | None:
        resized_size = compute_resized_size(width, height, metadata.scale)
        return None if metadata.tile_size else _JPEG_OVERSAMPLING * max(resized_size)

    mapping = metadata.pixel_mapping
    if isinstance(source.content, Pixels):
        pixels = source.content
        size = pixels.color.shape[1], pixels.color.shape[0]
        load_image = partial(map_pixels, pixels, mapping)
    elif source.content is not None:
        pixels, size = decode_pixels(source.content, get_min_long_side)
        load_image = partial(read_image, source.content, pixel_mapping=mapping)
    else:
        path = str(source.path)
        load_image = partial(_reread_file, os.path.abspath(path), _read_file_version(path), mapping)
        pixels, size = decode_pixels(path, get_min_long_side)
        if not path.lower().endswith((".jpg", ".jpeg")) and (page_count := count_pages(path)) > 1:
            logger.warning("%r has %d pages or frames. Only the first is read.", path, page_count)

    image = map_pixels(pixels, mapping)
    if not metadata.tile_size:
        image = resize_image(image, compute_resized_size(*size, metadata.scale))
    return PreparedImage(source, np.ascontiguousarray(image), size, load_image)


def _read_file_version(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:  # decoding reports it
        return None
    return status.st_size, status.st_mtime_ns


def _reread_file(path: str, version: tuple[int, int] | None, mapping: PixelMapping) -> np.ndarray:
    if _read_file_version(path) != version:
        raise UserError(
            f"{path} was modified or removed after the prediction. "
            "To draw on such a file, pass its bytes to the Detector."
        )
    return read_image(path, pixel_mapping=mapping)
