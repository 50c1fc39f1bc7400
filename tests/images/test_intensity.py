import dataclasses
import json

import numpy as np
import pytest
from PIL import Image

from fcos_ext.errors import UserError
from fcos_ext.images import intensity
from fcos_ext.images.decode import read_image
from fcos_ext.images.intensity import PixelMapping, estimate_pixel_mapping

MASK = np.pad(np.ones((20, 20), bool), 22)
SCENE = np.where(MASK, 200, 10) + np.random.default_rng(0).integers(0, 40, MASK.shape)
ENCODINGS = {
    "12bit": (SCENE * 16).astype(np.uint16),
    "thermal": (SCENE * 2 + 29450).astype(np.uint16),
    "dark": (SCENE // 10).astype(np.uint8),
    "float": (SCENE / 20 + 21.5).astype(np.float32),
    "signed": (SCENE * 8 - 1000).astype(np.int32),
}


def save_image(array, name="a.tif"):
    Image.fromarray(array).save(name)
    return name


def assert_shows_scene(image):
    assert np.corrcoef(image[..., 0].ravel(), SCENE.ravel())[0, 1] > 0.99
    assert image[MASK].mean() - image[~MASK].mean() > 180


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_narrow_range_is_expanded_despite_hot_pixel(encoding):
    values = ENCODINGS[encoding].copy()
    values[5, 5] = 255 if encoding == "dark" else 65535
    mapping = estimate_pixel_mapping([save_image(values)])
    assert PixelMapping(**json.loads(json.dumps(dataclasses.asdict(mapping)))) == mapping
    assert_shows_scene(read_image(save_image(ENCODINGS[encoding]), pixel_mapping=mapping))


@pytest.mark.parametrize("trained_on", ["plain", "dark", "12bit", "thermal", "float"])
@pytest.mark.parametrize("given", ["plain", "12bit", "thermal", "float"])
def test_image_of_another_type_or_range_is_scaled_by_its_own_values(trained_on, given):
    encodings = {"plain": SCENE.astype(np.uint8), **ENCODINGS}
    mapping = estimate_pixel_mapping([save_image(encodings[trained_on])])
    image = read_image(save_image(encodings[given]), pixel_mapping=mapping)
    assert image[MASK].mean() - image[~MASK].mean() > 150 and len(np.unique(image[MASK])) > 20


def test_equal_values_map_alike_in_all_images():
    paths = [save_image(ENCODINGS["thermal"] + offset, f"{offset}.png") for offset in (0, 300)]
    mapping = estimate_pixel_mapping(paths)
    cold, warm = (read_image(path, pixel_mapping=mapping).mean() for path in paths)
    assert warm - cold > 80


def test_missing_data_does_not_widen_the_range():
    values = ENCODINGS["float"].copy()
    values[:8], values[-8:] = np.nan, -9999
    mapping = estimate_pixel_mapping([save_image(values)])
    assert mapping.intensity_range == pytest.approx((22, 33.5), abs=0.5)
    assert not read_image("a.tif", pixel_mapping=mapping)[:8].any()


def test_8_bit_photos_are_unchanged_and_the_sample_is_bounded(monkeypatch):
    paths = [
        save_image((SCENE // divisor).astype(np.uint8), f"{divisor}.png") for divisor in (2, 9)
    ]
    decoded, decode_pixels = [], intensity.decode_pixels
    monkeypatch.setattr(
        intensity, "decode_pixels", lambda *args: decoded.append(args) or decode_pixels(*args)
    )
    mapping = estimate_pixel_mapping(sorted(paths * 5000))
    assert len(decoded) <= 64 and not mapping.rescales_intensity
    for path in paths:
        assert np.array_equal(read_image(path, pixel_mapping=mapping), read_image(path))


@pytest.mark.parametrize("inks", [[0], [30], [255], [0, 255]])
def test_ink_contrasts_with_the_transparent_background(inks):
    layers = {ink: np.dstack([np.full(MASK.shape, ink)] * 3 + [255 * MASK]) for ink in inks}
    paths = [save_image(layer.astype(np.uint8), f"{ink}.png") for ink, layer in layers.items()]
    mapping = estimate_pixel_mapping(paths)
    for ink, path in zip(inks, paths, strict=True):
        image = read_image(path, pixel_mapping=mapping)
        assert (image[MASK] == ink).all() and abs(image[~MASK].mean() - ink) >= 127
        assert (read_image(path) == ink).all()  # the default mapping drops alpha


def test_fourth_band_of_data_is_not_composited():
    bands = np.dstack([SCENE, SCENE.T, SCENE[::-1], SCENE]).astype(np.uint8)
    mapping = estimate_pixel_mapping([save_image(bands)])
    assert np.array_equal(read_image("a.tif", pixel_mapping=mapping), bands[..., :3])


@pytest.mark.parametrize(
    "values", [dict(intensity_range=[5, 5]), dict(background=300), dict(sample_type="u8")]
)
def test_invalid_values_are_rejected_by_name(values):
    with pytest.raises(UserError, match=next(iter(values))):
        PixelMapping(**values)
