"""Choosing a dataset's `PixelMapping` from a sample of its images."""

import os
import statistics
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from fcos_ext.images.decode import UnreadableImageError, decode_pixels
from fcos_ext.images.pixels import (
    PixelMapping,
    Pixels,
    fit_range,
    get_sample_type,
    has_transparency,
    map_pixels,
    measure_range,
)

_MAX_IMAGE_COUNT = 48
_MIN_IMAGE_COUNT = 4
_MAX_PIXEL_COUNT = 100_000_000
_OUTLIER_IMAGE_FRACTION = 0.05
_BACKGROUNDS = (255, 0, 128)


def estimate_pixel_mapping(paths: Sequence[str | os.PathLike[str]]) -> PixelMapping:
    """Estimate the mapping from a bounded, deterministic sample of the image files `paths`.

    For normally exposed 8-bit images, the result leaves every opaque pixel unchanged.
    """
    ranges = defaultdict(list)
    foreground_levels, has_data_band = [], []
    pixel_count = 0
    for count, index in enumerate(_sample_indices(len(paths))):
        if count >= _MIN_IMAGE_COUNT and pixel_count > _MAX_PIXEL_COUNT:
            break
        try:
            pixels = decode_pixels(paths[index], lambda *size: 512).pixels
        except UnreadableImageError:  # the dataset's validation reports it
            continue
        pixel_count += pixels.color.shape[0] * pixels.color.shape[1]
        ranges[get_sample_type(pixels.color)].append(measure_range(pixels))
        if pixels.alpha is not None and has_transparency(pixels):
            foreground_levels.append(_measure_foreground_level(pixels))
            # Such as near infrared, which some GeoTIFFs declare as alpha.
            has_data_band.append((pixels.alpha == 0).mean() < 0.001 and pixels.color.std() > 8)
    if not ranges:
        return PixelMapping()

    sample_type = max(ranges, key=lambda key: len(ranges[key]))
    lows, highs = np.transpose(ranges[sample_type])
    low = np.quantile(lows, _OUTLIER_IMAGE_FRACTION, method="lower")
    high = np.quantile(highs, 1 - _OUTLIER_IMAGE_FRACTION, method="higher")
    intensity_range = fit_range(float(low), float(high), sample_type)
    if has_data_band and statistics.fmean(has_data_band) > 0.5:
        return PixelMapping(intensity_range, None, sample_type)
    return PixelMapping(intensity_range, _select_background(foreground_levels), sample_type)


def _sample_indices(path_count: int) -> list[int]:
    """Evenly spaced, in an order whose every prefix is also spread over the dataset."""
    count = min(path_count, _MAX_IMAGE_COUNT)
    order = sorted(range(count), key=lambda index: index * 0.618034 % 1)
    return [index * path_count // count for index in order]


def _measure_foreground_level(pixels: Pixels) -> float:
    image = map_pixels(Pixels(pixels.color))
    return float(np.average(image.mean(axis=2, dtype=np.float32), weights=pixels.alpha))


def _select_background(foreground_levels: Sequence[float]) -> int:
    """The gray level with the highest contrast to the foreground that is closest to it."""
    return max(
        _BACKGROUNDS,
        key=lambda gray: min((abs(level - gray) for level in foreground_levels), default=0),
    )
