"""Decoded images, in memory that forked data workers share."""

import itertools
import math
import mmap
from collections.abc import Mapping
from typing import Any

import numpy as np

Shape = tuple[int, int, int]


class ImageCache:
    """Holds uint8 images by path, so that each is decoded once and not once in every worker.

    The memory is anonymous, so it uses no space in /dev/shm, and is committed only when written.

    Args:
        shapes: of the images, by path. Those that fit get a slot, in this order.
        max_bytes: the capacity.
    """

    def __init__(self, shapes: Mapping[str, Shape], max_bytes: int) -> None:
        self._shapes, self._max_bytes = shapes, max_bytes
        # The last byte of a slot says whether it is filled.
        sizes = [math.prod(shape) + 1 for shape in shapes.values()]
        bounds = itertools.pairwise(itertools.accumulate(sizes, initial=0))
        self._slots = {
            path: slice(start, end)
            for path, (start, end) in zip(shapes, bounds, strict=True)
            if end <= max_bytes
        }
        byte_count = max((slot.stop for slot in self._slots.values()), default=1)
        self._memory = np.frombuffer(mmap.mmap(-1, byte_count), np.uint8)

    def __reduce__(self) -> tuple[Any, ...]:
        """A spawned worker starts a cache of its own."""
        return ImageCache, (self._shapes, self._max_bytes)

    def __deepcopy__(self, memo: Any) -> ImageCache:
        """mmdet's mixing transforms deep-copy each sample, and with it the dataset."""
        return self

    def get_image(self, path: str) -> np.ndarray | None:
        """Return a copy of the image at `path`, if it has been stored."""
        if path not in self._slots or not (slot := self._memory[self._slots[path]])[-1]:
            return None
        return slot[:-1].reshape(self._shapes[path]).copy()

    def store_image(self, path: str, image: np.ndarray) -> None:
        """Keep `image`, if `path` has a slot of its shape."""
        if path in self._slots and image.shape == self._shapes[path]:
            slot = self._memory[self._slots[path]]
            slot[:-1] = image.reshape(-1)
            slot[-1] = 1
