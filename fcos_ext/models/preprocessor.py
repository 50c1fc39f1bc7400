"""mmdet's data preprocessor, with the same results and no synchronization."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from mmdet.models.data_preprocessors import DetDataPreprocessor
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import BaseBoxes
from mmengine.structures import InstanceData
from torch import Tensor


class FastDataPreprocessor(DetDataPreprocessor):
    """Copies each uint8 image to the device once, asynchronously, and normalizes a batch at once.

    `FCOSDetector` substitutes it for a `DetDataPreprocessor` on the fast path.
    """

    def get_pad_shape(self, image: Tensor) -> tuple[int, ...]:
        """Return the height and width to which the (C, H, W) `image` alone would be padded."""
        divisor = self.pad_size_divisor
        return tuple(math.ceil(side / divisor) * divisor for side in image.shape[1:])

    def forward(self, data: dict[str, Any], training: bool = False) -> dict[str, Any]:
        """Turn `data`, a loader's batch, into the model's `inputs` and `data_samples`."""
        images, samples = data["inputs"], data.get("data_samples")
        has_options = self.pad_mask or self.pad_seg or self.batch_augments is not None
        if has_options or not self.boxtype2tensor or not self._enable_normalize or not samples:
            return super().forward(data, training)
        pad_shapes = [self.get_pad_shape(image) for image in images]
        shape = tuple(map(max, zip(*pad_shapes, strict=True)))
        for sample, pad_shape in zip(samples, pad_shapes, strict=True):
            sample.set_metainfo({"batch_input_shape": shape, "pad_shape": pad_shape})
            self._move_sample(sample)
        return {"inputs": self._normalize_images(images, shape), "data_samples": samples}

    def _normalize_images(self, images: Sequence[Tensor], shape: tuple[int, ...]) -> Tensor:
        is_uint8 = all(image.dtype == torch.uint8 for image in images)
        dtype = torch.uint8 if is_uint8 else torch.float32
        raw = torch.empty(len(images), len(images[0]), *shape, dtype=dtype, device=self.device)
        for target, image in zip(raw, images, strict=True):
            target[:, : image.shape[1], : image.shape[2]].copy_(image, non_blocking=True)
        raw = raw.flip(1) if self._channel_conversion else raw
        inputs = raw.to(torch.float32, memory_format=torch.channels_last)
        inputs.sub_(self.mean).div_(self.std)
        for target, image in zip(inputs, images, strict=True):
            if image.shape[1:] != shape:
                target[:, image.shape[1] :].fill_(self.pad_value)
                target[:, :, image.shape[2] :].fill_(self.pad_value)
        return inputs

    def _move_sample(self, sample: DetDataSample) -> None:
        """In place, because `DetDataSample.to` deep-copies each sample's metainfo."""
        for name, field in list(sample.items()):
            if not isinstance(field, InstanceData):
                setattr(sample, name, self.cast_data(field))
                continue
            for key, value in list(field.items()):
                value = value.tensor if isinstance(value, BaseBoxes) else value
                if isinstance(value, Tensor):
                    vars(field)[key] = value.to(self.device, non_blocking=True)
