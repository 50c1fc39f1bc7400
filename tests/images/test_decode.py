import io
import warnings
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from fcos_ext.images import decode
from fcos_ext.images.decode import count_pages, decode_pixels, inspect_image, read_image
from fcos_ext.images.pixels import PixelMapping

GRAY = np.add.outer(np.arange(0, 120, 4), np.arange(0, 120, 3)).astype(np.uint8)


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        ("L", "jpg"),
        ("CMYK", "jpg"),
        ("P", "png"),
        ("RGBA", "png"),
        ("LA", "png"),
        ("I;16", "png"),
        ("I;16", "tif"),
        ("RGB", "webp"),
    ],
)
def test_every_mode_decodes_to_the_same_image(mode, suffix):
    image = (
        Image.fromarray(GRAY.astype(np.uint16) * 257)
        if mode == "I;16"
        else Image.fromarray(GRAY).convert(mode)
    )
    image.save(f"é.{suffix}", quality=100) if suffix != "tif" else image.save("é.tif")
    decoded = read_image(f"é.{suffix}")
    assert decoded.dtype == np.uint8
    np.testing.assert_allclose(decoded, np.dstack([GRAY] * 3), atol=4)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_images_are_upright(orientation, suffix):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(GRAY).convert("RGB").save(f"a.{suffix}", exif=exif)
    expected = ImageOps.exif_transpose(Image.open(f"a.{suffix}"))
    assert np.array_equal(read_image(f"a.{suffix}"), expected)
    assert (
        inspect_image(f"a.{suffix}")[0][:2]
        == expected.size
        == (GRAY.shape if orientation > 4 else GRAY.shape[::-1])
    )


def test_tiled_and_rotated_heic_is_upright_and_registers_no_plugin():
    """Phones store a grid of tiles, and the rotation apart from the pixels."""
    stored = cv2.resize(np.dstack([GRAY, GRAY[::-1], GRAY[:, ::-1]]), (200, 140))
    exif = Image.Exif()
    exif[0x0112] = 6
    heif = pillow_heif.from_bytes("RGB", (200, 140), stored.tobytes())
    heif.save("a.heic", exif=exif.tobytes(), quality=95, tile_size=64)
    np.testing.assert_allclose(read_image("a.heic"), np.rot90(stored, -1), atol=10)
    assert inspect_image("a.heic")[0][:2] == (140, 200)
    assert "HEIF" not in Image.OPEN


@pytest.mark.parametrize("progressive", [False, True])
def test_jpeg_without_end_marker_is_read_and_truncated_jpeg_is_not(progressive):
    noise = np.random.default_rng(0).integers(0, 256, (40, 56, 3), np.uint8)
    Image.fromarray(noise).save("a.jpg", progressive=progressive)
    content = Path("a.jpg").read_bytes()
    for complete in (content[:-2], content + b"trailing \xff\xda data"):
        assert np.array_equal(read_image(complete), read_image("a.jpg"))
        assert inspect_image(complete)[0] == (56, 40, 1)
    for missing_bytes in (12, 200, len(content) // 2):
        Path("truncated.jpg").write_bytes(content[:-missing_bytes])
        with pytest.raises(decode.UnreadableImageError, match=r"truncated\.jpg"):
            inspect_image("truncated.jpg")


def test_page_count():
    pages = [Image.fromarray(GRAY + offset) for offset in range(3)]
    for name, expected in {"a.tif": 3, "a.gif": 3, "a.mpo": 1}.items():
        pages[0].save(name, save_all=True, append_images=pages[1:])
        assert count_pages(name) == expected


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_16_bit_color_keeps_its_low_bits(suffix):
    expected = np.dstack([GRAY, GRAY[::-1], GRAY[:, ::-1]])
    cv2.imwrite(f"a.{suffix}", expected[..., ::-1].astype(np.uint16) + 1000)
    mapping = PixelMapping(intensity_range=(1000, 1255))
    assert np.array_equal(read_image(f"a.{suffix}", pixel_mapping=mapping), expected)
    assert np.array_equal(read_image(f"a.{suffix}"), Image.open(f"a.{suffix}"))


def test_reduced_decode_reports_the_full_upright_size():
    exif, stream = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.new("RGB", (800, 400)).save(stream, "JPEG", exif=exif)
    pixels, size = decode_pixels(stream.getvalue(), lambda width, height: height // 4)
    assert (pixels.color.shape, size) == ((200, 100, 3), (400, 800))


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_pixel_limit_is_independent_of_pillow_limit(suffix, monkeypatch):
    Image.fromarray(GRAY).save(f"a.{suffix}")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    with warnings.catch_warnings(action="error"):
        assert read_image(f"a.{suffix}").shape[:2] == GRAY.shape
    monkeypatch.setattr(decode, "MAX_PIXELS", GRAY.size - 1)
    with warnings.catch_warnings(action="ignore"), pytest.raises(decode.ImageTooLargeError):
        read_image(f"a.{suffix}")
    assert Image.MAX_IMAGE_PIXELS == 100
