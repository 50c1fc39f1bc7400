"""Loading and resizing, by the same functions that prediction calls, and color jitter."""

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.registry import TRANSFORMS

from fcos_ext.data.image_cache import ImageCache
from fcos_ext.errors import UserError
from fcos_ext.images.decode import read_image
from fcos_ext.images.resize import compute_resized_size, resize_image

Results = dict[str, Any]

_MID_GRAY = 128
_BGR_LUMA = np.array([0.114, 0.587, 0.299])


@TRANSFORMS.register_module()
class LoadUprightImage(BaseTransform):
    """Reads `img_path` with its EXIF rotation applied, through the dataset's pixel mapping.

    Args:
        long_side: for training with `RandomView`, which needs no more pixels than this. Larger
            images are shrunk to it, and `ori_shape` stays the frame of the boxes.
        cache_mb: keep decoded images, up to this much. Forked workers share them.
        to_float32: return the image as float32.
    """

    def __init__(
        self, *, long_side: int | None = None, cache_mb: int = 0, to_float32: bool = False
    ) -> None:
        self.long_side, self.cache_mb, self.to_float32 = long_side, cache_mb, to_float32
        self._cache = ImageCache({}, 0)

    def allocate_cache(
        self, paths: Sequence[str], sizes: np.ndarray, tile_size: int | None
    ) -> None:
        """Reserve memory for the images at `paths`, of these (width, height) `sizes`.

        The dataset calls this before the workers start, and gives its `tile_size`.
        """
        if self.cache_mb:
            loaded = (self._compute_size(w, h, tile_size) for w, h in sizes.tolist())
            shapes = {path: (h, w, 3) for path, (w, h) in zip(paths, loaded, strict=True)}
            self._cache = ImageCache(shapes, self.cache_mb * 2**20)

    def transform(self, results: Results) -> Results:
        image = results["img"] if "img" in results else self._load_image(results)
        results["img"] = image.astype(np.float32) if self.to_float32 else image
        results["img_shape"] = results["ori_shape"] = image.shape[:2]
        if self.long_side is not None:
            results["ori_shape"] = results["height"], results["width"]
        return results

    def _compute_size(self, width: int, height: int, tile_size: int | None) -> tuple[int, int]:
        """With tiles, `long_side` is that of a tile."""
        long_side = max(width, height)
        reference = min(long_side, tile_size or long_side)
        if self.long_side is None or reference <= self.long_side:
            return width, height
        return compute_resized_size(width, height, [self.long_side * long_side // reference])

    def _load_image(self, results: Results) -> np.ndarray:
        path, mapping = results["img_path"], results.get("pixel_mapping")
        if (image := self._cache.get_image(path)) is not None:
            return image
        if self.long_side is None:
            image = read_image(path, pixel_mapping=mapping)
        else:
            size = self._compute_size(results["width"], results["height"], results.get("tile_size"))
            image = resize_image(read_image(path, at_least=max(size), pixel_mapping=mapping), size)
        image = cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
        self._cache.store_image(path, image)
        return image


@TRANSFORMS.register_module()
class FitImage(BaseTransform):
    """Resizes an image and keeps its aspect ratio.

    Args:
        scale: the long side and the short side that it must fit.
        short_sides: for multi-scale training, the short side is drawn from these.
    """

    def __init__(self, *, scale: Sequence[int], short_sides: Sequence[int] = ()) -> None:
        self.scale, self.short_sides = tuple(scale), tuple(short_sides)

    def transform(self, results: Results) -> Results:
        scale = self.scale
        if self.short_sides:
            scale = max(scale), int(np.random.choice(self.short_sides))
        height, width = results["img"].shape[:2]
        size = compute_resized_size(width, height, scale)
        results["img"] = resize_image(results["img"], size)
        results["img_shape"] = size[::-1]
        results["scale_factor"] = size[0] / width, size[1] / height
        if results.get("gt_bboxes") is not None:
            results["gt_bboxes"].rescale_(results["scale_factor"])
        return results


@TRANSFORMS.register_module()
class RandomColor(BaseTransform):
    """Multiplies brightness and saturation, so dark images stay visible and gray ones stay gray.

    Args:
        saturation_delta: the most that a saturation of 128 changes, of 255 levels.
        value_delta: the most that a value of 128 rises. It falls by the same ratio at most.
    """

    def __init__(self, *, saturation_delta: float = 0, value_delta: float = 0) -> None:
        if min(saturation_delta, value_delta) < 0:
            raise UserError("RandomColor's saturation_delta and value_delta can't be negative.")
        self.saturation_delta, self.value_delta = saturation_delta, value_delta

    def transform(self, results: Results) -> Results:
        max_ratios = 1 + np.array([self.saturation_delta, self.value_delta]) / _MID_GRAY
        saturation, gain = max_ratios ** np.random.uniform(-1, 1, 2)
        matrix = gain * (saturation * np.eye(3) + (1 - saturation) * _BGR_LUMA)
        results["img"] = cv2.transform(results["img"], matrix)
        return results


def is_plain_fit(transform: Mapping[str, Any]) -> bool:
    """Return whether the config `transform` does what `FitImage` does, with one size."""
    options = {k: v for k, v in transform.items() if k not in ("type", "scale", "_scope_")}
    plain_options = {"FitImage": {}, "Resize": {"keep_ratio": True}}
    name = transform["type"].removeprefix("mmdet.")
    return "scale" in transform and options == plain_options.get(name)
