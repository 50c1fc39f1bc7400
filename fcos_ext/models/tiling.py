"""Tiled inference on the samples of val and test."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from torch import Tensor

from fcos_ext.images.tiles import detect_tiled


def predict_tiled(
    test_step: Callable[[Any], Sequence[DetDataSample]], image: Tensor, sample: DetDataSample
) -> DetDataSample:
    """Set the `pred_instances` of `sample`, whose `tiling` has `detect_tiled`'s arguments.

    Args:
        test_step: the model's.
        image: (C, H, W), at full resolution.
        sample: the image's.
    """

    def detect_batch(tiles: list[np.ndarray]) -> list[tuple[np.ndarray, ...]]:
        shape = tiles[0].shape[:2]
        meta = dict(img_shape=shape, ori_shape=shape, scale_factor=(1.0, 1.0))
        batch = dict(
            inputs=[torch.from_numpy(tile).permute(2, 0, 1) for tile in tiles],
            data_samples=[DetDataSample(metainfo=meta) for _ in tiles],
        )
        instances = (result.pred_instances.numpy() for result in test_step(batch))
        return [(part.bboxes, part.scores, part.labels) for part in instances]

    pixels = image.permute(1, 2, 0).contiguous().numpy()
    boxes, scores, labels = map(torch.tensor, detect_tiled(pixels, detect_batch, **sample.tiling))
    sample.pred_instances = InstanceData(bboxes=boxes, scores=scores, labels=labels)
    return sample
