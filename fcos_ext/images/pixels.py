"""How a file's pixel values become the 8-bit RGB that a model takes."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fcos_ext.errors import UserError

_NOMINAL_RANGES = {"uint8": (0.0, 255.0), "uint16": (0.0, 65535.0), "float": (0.0, 1.0)}
_DARK_MAX_VALUE = 64  # 8-bit data that stays below this is amplified
_OUTLIER_FRACTION = 0.001
_RANGE_MARGIN = 0.02  # as a fraction of the range, for images outside the sample
_NO_DATA_VALUE = -9999  # rasters mark missing pixels with this, a lower value or NaN


class Pixels(NamedTuple):
    """A decoded image, with its values as stored."""

    color: np.ndarray  # (H, W, 3) RGB or (H, W) gray
    alpha: np.ndarray | None = None  # (H, W) uint8


@dataclass(frozen=True)
class PixelMapping:
    """Stored with a model, so that training, testing and prediction treat pixels alike.

    Attributes:
        intensity_range: the values that become 0 and 255. None keeps 8-bit values, and the high
            byte of 16-bit ones.
        background: the gray level that transparent pixels are composited over. None drops alpha.
        sample_type: "uint8", "uint16" (any wider integer) or "float": the images that
            `intensity_range` was measured on. An image of another type, or whose median lies
            outside the range, is scaled by its own values. None applies the range to all images.
    """

    intensity_range: tuple[float, float] | None = None
    background: int | None = None
    sample_type: str | None = None

    def __post_init__(self) -> None:
        try:
            if self.intensity_range is not None:
                low, high = map(float, self.intensity_range)
                if not -math.inf < low < high < math.inf:
                    raise ValueError
                object.__setattr__(self, "intensity_range", (low, high))  # JSON stores a list
        except TypeError, ValueError:
            raise UserError(
                f"pixel_mapping.intensity_range is {self.intensity_range!r}; "
                "it takes [low, high] with low < high, or None."
            ) from None
        if self.background not in (None, *range(256)):
            raise UserError(
                f"pixel_mapping.background is {self.background!r}; it takes 0 to 255, or None."
            )
        if self.sample_type not in (None, *_NOMINAL_RANGES):
            raise UserError(
                f"pixel_mapping.sample_type is {self.sample_type!r}; "
                f"it takes one of {list(_NOMINAL_RANGES)}, or None."
            )

    @property
    def rescales_intensity(self) -> bool:
        """Whether `intensity_range` differs from the full range of 8-bit data."""
        return self.intensity_range not in (None, _NOMINAL_RANGES["uint8"])


def map_pixels(pixels: Pixels, mapping: PixelMapping | None = None) -> np.ndarray:
    """Return `pixels` as (H, W, 3) uint8 RGB under `mapping`; None means `PixelMapping()`."""
    mapping = mapping or PixelMapping()
    image, alpha = pixels
    if mapping.intensity_range is not None or get_sample_type(image) == "float":
        image = _rescale_values(image, *_select_range(pixels, mapping))
    elif image.dtype != np.uint8:
        image = (image.clip(0, 65535) >> 8).astype(np.uint8)
    if image.ndim == 2:
        image = np.dstack([image] * 3)
    if alpha is not None and mapping.background is not None and has_transparency(pixels):
        opacity = alpha[..., None].astype(np.uint16)
        blended = image * opacity + (int(mapping.background) * (255 - opacity) + 127)
        image = (blended // 255).astype(np.uint8)
    return image


def get_sample_type(image: np.ndarray) -> str:
    """Return the `PixelMapping.sample_type` of the array `image`."""
    return "uint8" if image.dtype == np.uint8 else "float" if image.dtype.kind == "f" else "uint16"


def has_transparency(pixels: Pixels) -> bool:
    """Whether the alpha of `pixels` hides anything. All-zero alpha is an unused channel."""
    return pixels.alpha is not None and pixels.alpha.min() < 255 and bool(pixels.alpha.any())


def measure_range(pixels: Pixels) -> tuple[float, float]:
    """Return the lowest and highest value of `pixels`, without hot pixels and missing data."""
    import cv2

    image, sample_type = pixels.color, get_sample_type(pixels.color)
    if sample_type == "uint8" and has_transparency(pixels):  # dark ink is not underexposure
        return _NOMINAL_RANGES["uint8"]
    values = _sample_valid_values(image)
    if not values.size:
        return _NOMINAL_RANGES[sample_type]
    # The quantiles keep thin lines, and the median filter keeps small objects.
    quantiles = np.quantile(values, [_OUTLIER_FRACTION, 1 - _OUTLIER_FRACTION])
    if image.dtype not in (np.uint8, np.uint16):
        image = np.where(_is_valid(image), image, np.median(values)).astype(np.float32)
    filtered = cv2.medianBlur(np.ascontiguousarray(image), 3)
    return float(min(quantiles[0], filtered.min())), float(max(quantiles[1], filtered.max()))


def fit_range(low: float, high: float, sample_type: str) -> tuple[float, float]:
    """Return the `intensity_range` for data of `sample_type` with values from `low` to `high`."""
    nominal_low, nominal_high = nominal = _NOMINAL_RANGES[sample_type]
    if sample_type == "uint8":
        return (0.0, high + 1) if 0 < high < _DARK_MAX_VALUE else nominal
    fills_nominal = nominal_low <= low and low + nominal_high / 2 <= high <= nominal_high
    if fills_nominal or low == high:
        return nominal
    margin = _RANGE_MARGIN * (high - low)
    return low - margin, high + margin


def _select_range(pixels: Pixels, mapping: PixelMapping) -> tuple[float, float]:
    sample_type, stored = get_sample_type(pixels.color), mapping.intensity_range
    if stored is not None and mapping.sample_type is None:
        return stored
    if stored is not None and mapping.sample_type == sample_type:
        if sample_type == "uint8" and not mapping.rescales_intensity:
            return stored
        values = _sample_valid_values(pixels.color, max_count=2**12)
        if not values.size or stored[0] <= np.median(values) <= stored[1]:
            return stored
    return fit_range(*measure_range(pixels), sample_type)


def _rescale_values(image: np.ndarray, low: float, high: float) -> np.ndarray:
    if image.dtype == np.uint8 and (low, high) == _NOMINAL_RANGES["uint8"]:
        return image
    uses_table = image.dtype in (np.uint8, np.uint16)
    values = np.arange(np.iinfo(image.dtype).max + 1) if uses_table else image
    scaled = (values.astype(np.float32).clip(low, high) - low) * (255 / (high - low)) + 0.5
    result = np.nan_to_num(scaled, copy=False).astype(np.uint8)
    return result[image] if uses_table else result


def _is_valid(values: np.ndarray) -> np.ndarray:
    return np.isfinite(values) & (values > _NO_DATA_VALUE)


def _sample_valid_values(image: np.ndarray, max_count: int = 2**17) -> np.ndarray:
    step = math.ceil(math.sqrt(image.size / max_count))
    values = image[::step, ::step]
    return values[_is_valid(values)]
