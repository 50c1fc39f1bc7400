"""From an image file to upright 8-bit RGB."""

import io
import math
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from fcos_ext.errors import UserError
from fcos_ext.images.pixels import PixelMapping, Pixels, map_pixels

SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".mpo", ".png", ".bmp", ".gif", ".tif", ".tiff", ".webp", ".avif"}
    | {".jp2", ".pbm", ".pgm", ".ppm", ".heic", ".heif", ".hif"}
)
MAX_PIXELS = 500_000_000

ImageFile = str | os.PathLike[str] | bytes  # a path, or the file's content

_JPEG_FORMATS = ("JPEG", "MPO")
_JPEG_END_MARKER = b"\xff\xd9"
_HEIF_SIGNATURES = [
    b"ftyp" + brand for brand in (b"heic", b"heix", b"heim", b"heis", b"mif1", b"msf1")
]
_PILLOW_LIMIT_LOCK = threading.RLock()
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class UnreadableImageError(UserError):
    pass


class ImageTooLargeError(UserError):
    pass


class ImageInfo(NamedTuple):
    width: int  # upright
    height: int
    orientation: int  # EXIF's 1 to 8; 5 to 8 swap the stored width and height


class DecodedImage(NamedTuple):
    pixels: Pixels
    size: tuple[int, int]  # the upright width and height at full resolution


def read_image(
    path: ImageFile, *, at_least: int | None = None, pixel_mapping: PixelMapping | None = None
) -> np.ndarray:
    """Read the first page of an image file as an upright (H, W, 3) uint8 RGB array.

    Args:
        path: the file's path, or its content.
        at_least: a JPEG may be decoded faster at a reduced size, with at least this long side.
        pixel_mapping: how stored values become 8 bits. None means `PixelMapping()`.
    """
    return map_pixels(decode_pixels(path, lambda *size: at_least).pixels, pixel_mapping)


def decode_pixels(
    path: ImageFile, get_min_long_side: Callable[[int, int], int | None] | None = None
) -> DecodedImage:
    """Decode the first page of an image file, upright and with its values as stored.

    Args:
        path: the file's path, or its content.
        get_min_long_side: from the upright width and height to `read_image`'s `at_least`.
    """
    with _open_image(path) as (image, stream):
        size = _read_info(image)[:2] if image.format in _JPEG_FORMATS else None
        if size and get_min_long_side and (long_side := get_min_long_side(*size)):
            factor = long_side / max(size)
            image.draft(None, (math.ceil(image.width * factor), math.ceil(image.height * factor)))
        if _has_16_bit_color(image):
            pixels = _decode_16_bit_color(image, stream)
        else:
            pixels = extract_pixels(image)
        return DecodedImage(pixels, size or (pixels.color.shape[1], pixels.color.shape[0]))


def inspect_image(path: ImageFile, thumbnail_size: int = 16) -> tuple[ImageInfo, bytes]:
    """Validate the file `path` by decoding it, since a truncated file has a valid header.

    Returns its geometry and a square gray thumbnail, `thumbnail_size` wide, at full contrast. That
    is the same on every machine: a JPEG's reduced luma and Pillow's filter are integer arithmetic.
    """
    with _open_image(path) as (image, _):
        info = _read_info(image)
        draft = image.draft("L", (thumbnail_size, thumbnail_size))
        image.load()
        if image.mode.startswith(("I", "F")):
            values = np.nan_to_num(np.array(image, np.float32), copy=False, posinf=0, neginf=0)
            values -= values.min()
            values *= 255 / (values.max() or 1)
            image = Image.fromarray(values.astype(np.uint8))
        elif image.has_transparency_data:
            foreground, image = image.convert("RGBA"), Image.new("L", image.size, 128)
            image.paste(foreground, mask=foreground)
        elif image.mode == "LAB":  # Pillow converts it to nothing but RGB
            image = image.convert("RGB")
        gray = ImageOps.autocontrast(image.convert("L"))
        size = thumbnail_size, thumbnail_size
        return info, gray.resize(size, Image.Resampling.BILINEAR, draft and draft[1]).tobytes()


def count_pages(path: ImageFile) -> int:
    """Count the pages or animation frames of the file `path`, of which only the first is read."""
    with _open_image(path) as (image, _):
        if image.format == "MPO":  # a photo's previews and depth maps are not pages
            return 1
        return getattr(image, "n_frames", 1)


def extract_pixels(image: Image.Image) -> Pixels:
    """Return the upright pixels of the PIL image `image`, with their values as stored."""
    image.load()  # first, because Pillow applies a TIFF's orientation as it loads it
    if (transpose := _TO_UPRIGHT.get(_read_orientation(image))) is not None:
        image = image.transpose(transpose)
    if image.mode.startswith(("I", "F")):  # gray values that `convert` would clip
        values = np.asarray(image)
        return Pixels(values.astype(values.dtype.newbyteorder("="), copy=False))
    if image.has_transparency_data:
        return split_alpha(np.asarray(image.convert("RGBA")))
    return Pixels(np.asarray(image if image.mode == "RGB" else image.convert("RGB")))


def split_alpha(image: np.ndarray) -> Pixels:
    """Split the (H, W, 3) or (H, W, 4) array `image` into its color and its 8-bit alpha."""
    if image.shape[2] == 3:
        return Pixels(image)
    alpha = image[..., 3] >> 8 * (image.itemsize - 1)
    return Pixels(np.ascontiguousarray(image[..., :3]), alpha.astype(np.uint8))


def orient_boxes(boxes: np.ndarray, info: ImageInfo) -> np.ndarray:
    """Move xyxy `boxes` from the stored pixels to the upright image that `info` describes."""
    boxes = boxes[:, [1, 0, 3, 2]] if info.orientation >= 5 else boxes.copy()
    if info.orientation in (2, 3, 6, 7):
        boxes[:, [0, 2]] = info.width - boxes[:, [2, 0]]
    if info.orientation in (3, 4, 7, 8):
        boxes[:, [1, 3]] = info.height - boxes[:, [3, 1]]
    return boxes


def _read_orientation(image: Image.Image) -> int:
    value = image.getexif().get(ExifTags.Base.Orientation)
    return int(value) if value in _TO_UPRIGHT else 1


def _read_info(image: Image.Image) -> ImageInfo:
    width, height = image.size
    orientation = _read_orientation(image)
    if orientation >= 5 and image.format != "TIFF":  # Pillow gives a TIFF's upright size
        width, height = height, width
    return ImageInfo(width, height, orientation)


def _has_16_bit_color(image: Image.Image) -> bool:
    """Pillow would keep only the high byte of each sample."""
    if image.mode not in ("RGB", "RGBA") or image.format not in ("PNG", "TIFF"):
        return False
    return any(";16" in str(tile.args) for tile in getattr(image, "tile", ()))


def _decode_16_bit_color(image: Image.Image, stream: BinaryIO) -> Pixels:
    import cv2

    stream.seek(0)
    values = cv2.imdecode(np.frombuffer(stream.read(), np.uint8), cv2.IMREAD_UNCHANGED)
    if values is None or values.ndim != 3:
        return extract_pixels(image)
    values = values[..., [2, 1, 0, 3][: len(image.mode)]]
    if image.format != "TIFF":  # OpenCV applies a TIFF's orientation itself
        orientation = _read_orientation(image)
        values = values.swapaxes(0, 1) if orientation >= 5 else values
        values = values[:, ::-1] if orientation in (2, 3, 6, 7) else values
        values = values[::-1] if orientation in (3, 4, 7, 8) else values
    return split_alpha(values)


@contextmanager
def _open_image(path: ImageFile) -> Iterator[tuple[Image.Image, BinaryIO]]:
    """Yield the lazy image and its stream, and turn any decoder's error into ours."""
    name = "The encoded image" if isinstance(path, bytes) else path
    try:
        with ExitStack() as stack:
            stream: BinaryIO = (
                io.BytesIO(path)
                if isinstance(path, bytes)
                else stack.enter_context(open(path, "rb"))
            )
            stream = _restore_jpeg_end_marker(stream)
            image = stack.enter_context(_parse_header(stream))
            pixel_count = image.width * image.height
            if pixel_count > MAX_PIXELS:
                raise Image.DecompressionBombError
            with _PILLOW_LIMIT_LOCK:
                exceeds_host_limit = pixel_count > (Image.MAX_IMAGE_PIXELS or MAX_PIXELS)
            if exceeds_host_limit:  # some decoders check it again
                stack.enter_context(_override_pillow_limit())
            yield image, stream
    except Image.DecompressionBombError:
        raise ImageTooLargeError(
            f"{name} has more than {MAX_PIXELS // 10**6} megapixels. Split it into smaller files."
        ) from None
    except UnidentifiedImageError:
        raise UnreadableImageError(f"{name}: not an image of a known format") from None
    except MemoryError:
        raise
    except Exception as error:  # Pillow's decoders raise many types on damaged files
        raise UnreadableImageError(f"{name}: {getattr(error, 'strerror', None) or error}") from None


def _parse_header(stream: BinaryIO) -> Image.Image:
    try:
        with _override_pillow_limit():
            return Image.open(stream)
    except UnidentifiedImageError:
        stream.seek(0)
        if stream.read(12)[4:] not in _HEIF_SIGNATURES:
            raise
    # The class is used directly, because registering its opener would change the host's Pillow.
    try:
        from pillow_heif import HeifImageFile
    except ModuleNotFoundError:  # the small install
        raise UnreadableImageError("reading HEIC needs: pip install pillow-heif") from None

    stream.seek(0)
    return HeifImageFile(stream)


@contextmanager
def _override_pillow_limit() -> Iterator[None]:
    """Replace Pillow's process-wide limit of 89 megapixels by MAX_PIXELS, for this block only."""
    with _PILLOW_LIMIT_LOCK:
        host_limit = Image.MAX_IMAGE_PIXELS
        Image.MAX_IMAGE_PIXELS = MAX_PIXELS
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = host_limit


def _restore_jpeg_end_marker(stream: BinaryIO) -> BinaryIO:
    """Some cameras omit the marker. It is appended only if no pixel data is missing with it."""
    is_jpeg = stream.read(3) == b"\xff\xd8\xff"
    stream.seek(0)
    if not is_jpeg:
        return stream
    content = stream.read()
    if content.endswith(_JPEG_END_MARKER):
        return io.BytesIO(content)
    stream.seek(0)
    _parse_header(stream)  # stops at the first scan, after any thumbnail and its marker
    if content.find(_JPEG_END_MARKER, stream.tell()) >= 0:
        return io.BytesIO(content)
    # Padding changes the pixels only if the decoder runs out of data before the last block.
    candidates = [content + padding + _JPEG_END_MARKER for padding in (b"", b"\x55" * 64)]
    first, second = (_parse_header(io.BytesIO(candidate)) for candidate in candidates)
    is_complete = first.width * first.height <= MAX_PIXELS and first.tobytes() == second.tobytes()
    return io.BytesIO(candidates[0] if is_complete else content)
