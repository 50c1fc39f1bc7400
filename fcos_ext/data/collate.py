"""Batches that cross from a worker to the main process as one block of memory.

torch passes each tensor as a file descriptor of its own, at about a millisecond each, and a
sample of mmdet's has five tensors.
"""

import functools
import io
import math
import multiprocessing
import os
import pickle
import threading
from collections.abc import Sequence
from typing import Any

import torch
from mmengine.dataset import pseudo_collate
from torch import Tensor
from torch.utils.data import get_worker_info

# Up to this size, the queue's pipe costs less than mapping new shared memory.
_MAX_PIPED_BYTES = 2 * 2**20


def collate_samples(samples: Sequence[Any]) -> Any:
    """Return mmengine's `pseudo_collate` of `samples`, which a worker sends in packed form."""
    batch = pseudo_collate(samples)
    if get_worker_info() is None:
        return batch
    _start_parent_watcher()
    can_pack = isinstance(batch, dict) and all(
        getattr(image, "dtype", None) is torch.uint8 for image in batch.get("inputs", [0])
    )
    return _PackedBatch(batch) if can_pack else batch


@functools.cache
def _start_parent_watcher() -> None:
    """After its parent is killed, a worker would block forever on flushing to a full pipe."""

    def exit_after_parent() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(0)

    threading.Thread(target=exit_after_parent, daemon=True).start()


class _PackedBatch:
    """Unpickles as the batch that it was given."""

    def __init__(self, batch: dict[str, Any]) -> None:
        self._pixels: Tensor | None = None
        self._shapes = [tuple(image.shape) for image in batch["inputs"]]
        if (byte_count := sum(map(math.prod, self._shapes))) > _MAX_PIPED_BYTES:
            storage = torch.UntypedStorage._new_shared(byte_count)
            self._pixels = torch.empty(0, dtype=torch.uint8).set_(storage)
            views = _split_images(self._pixels, self._shapes)
            for view, image in zip(views, batch.pop("inputs"), strict=True):
                view.copy_(image)
        _ArrayPickler(stream := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(batch)
        self._fields = stream.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        if self._pixels is None:
            return pickle.loads, (self._fields,)
        return _unpack_batch, (self._pixels, self._shapes, self._fields)


class _ArrayPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if type(value) is Tensor and value.dtype is not torch.bfloat16:
            return torch.from_numpy, (value.numpy(force=True),)
        return NotImplemented


def _split_images(pixels: Tensor, shapes: Sequence[tuple[int, ...]]) -> list[Tensor]:
    parts = pixels.split([math.prod(shape) for shape in shapes])
    return [part.view(shape) for part, shape in zip(parts, shapes, strict=True)]


def _unpack_batch(pixels: Tensor, shapes: Sequence[tuple[int, ...]], fields: bytes) -> Any:
    return {"inputs": _split_images(pixels, shapes), **pickle.loads(fields)}
