"""From the head's outputs and the ground truth to the three losses, with static shapes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from mmdet.utils import reduce_mean
from mmengine.structures import InstanceData
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, pad
from torch.nn.utils.rnn import pad_sequence

from fcos_ext.kernels.compilation import call_compiled
from fcos_ext.models.assigner import FCOSAssigner, assign_image
from fcos_ext.models.loss import FCOSGIoULoss
from fcos_ext.ops.assignment import Assignment, compute_distance_targets
from fcos_ext.ops.locations import Levels, decode_boxes, flatten_levels, get_levels
from fcos_ext.ops.losses import (
    compute_centerness_targets,
    compute_focal_loss,
    compute_iou_giou,
    compute_quality_focal_loss,
)

Maps = Sequence[Tensor]

_MIN_PADDED_BOX_COUNT = 16


class GroundTruth(NamedTuple):
    boxes: Tensor  # (N, M, 4)
    labels: Tensor  # (N, M)


def pad_ground_truth(gt_instances: Sequence[InstanceData]) -> GroundTruth:
    """Stack a batch's `gt_instances`, with zeros up to M, a power of two."""
    boxes = pad_sequence([instances.bboxes for instances in gt_instances], batch_first=True)
    labels = pad_sequence([instances.labels for instances in gt_instances], batch_first=True)
    count = boxes.shape[1]
    padding = max(1 << (count - 1).bit_length(), _MIN_PADDED_BOX_COUNT) - count
    return GroundTruth(pad(boxes.float(), (0, 0, 0, padding)), pad(labels, (0, padding)))


@dataclass(frozen=True)
class Criterion:
    """The fields are the arguments of `ImprovedFCOSHead` that decide its losses."""

    assigner: Any
    loss_bbox: nn.Module
    strides: Sequence[int]
    quality: str | None
    focal_alpha: float
    focal_gamma: float

    def __call__(
        self,
        outputs: tuple[Maps, Maps, Maps | None],
        gt_instances: Sequence[InstanceData],
        metas: Sequence[Mapping[str, Any]],
        *,
        compiled: bool,
    ) -> tuple[dict[str, Tensor], Tensor]:
        """Return the losses, and the number of boxes that have a positive.

        Args:
            outputs: those of the head's `forward`.
            gt_instances: each image's `bboxes` and `labels`.
            metas: each image's metainfo.
            compiled: use `torch.compile`, unless the assigner or the box loss is not ours.
        """
        ground_truth = pad_ground_truth(gt_instances)
        with torch.autocast(ground_truth.boxes.device.type, enabled=False):
            if not hasattr(self.assigner, "assign_batch"):
                assignment = self._assign_by_image(outputs, gt_instances, metas)
                return self._compute_losses(outputs, ground_truth, assignment)
            if compiled and (type(self.assigner), type(self.loss_bbox)) == _STATIC_TYPES:
                return call_compiled(Criterion._compute_losses, self, outputs, ground_truth)
            return self._compute_losses(outputs, ground_truth)

    def _assign_by_image(
        self,
        outputs: tuple[Maps, Maps, Maps | None],
        gt_instances: Sequence[InstanceData],
        metas: Sequence[Mapping[str, Any]],
    ) -> Assignment:
        levels = get_levels(outputs[0], self.strides)
        pad_shapes = [meta.get("pad_shape") for meta in metas] or [None] * len(gt_instances)
        images = zip(
            flatten_levels(outputs[0]),
            flatten_levels(outputs[1]),
            gt_instances,
            pad_shapes,
            strict=True,
        )
        rows = [assign_image(self.assigner, *image, levels) for image in images]
        return Assignment(*map(torch.stack, zip(*rows, strict=True)))

    def _compute_losses(
        self,
        outputs: tuple[Maps, Maps, Maps | None],
        ground_truth: GroundTruth,
        assignment: Assignment | None = None,
    ) -> tuple[dict[str, Tensor], Tensor]:
        class_logits, distances, quality_logits = outputs
        levels: Levels = get_levels(class_logits, self.strides)
        if assignment is None:
            assignment = self.assigner.assign_batch(ground_truth.boxes, levels)
        gt_indices, is_fallback = assignment
        is_positive = gt_indices >= 0
        labels = ground_truth.labels.gather(1, gt_indices.clamp(min=0))
        targets = compute_distance_targets(ground_truth.boxes, gt_indices, levels)
        # Both boxes are relative to their point, in strides: (-l, -t, r, b).
        predicted = torch.where(is_positive[..., None], flatten_levels(distances), 1.0)
        boxes = decode_boxes(0.0, predicted), decode_boxes(0.0, targets)

        weights = is_positive.float()
        if self.quality == "centerness":
            # A fallback positive lies on or outside its box, so its centerness target is ~0. Use 1
            # so that it contributes to loss_bbox.
            weights = weights * compute_centerness_targets(targets).masked_fill(is_fallback, 1)
        elif self.quality == "joint":
            weights = weights * self._compute_ious(*boxes)
        # One collective averages both normalizers over the ranks.
        positive_count, weight_sum = reduce_mean(torch.stack([is_positive, weights]).sum((1, 2)))
        positive_count = positive_count.clamp(min=1)
        weight_sum = weight_sum.clamp(min=1e-6 if self.quality == "centerness" else 1)

        class_inputs, gamma = (flatten_levels(class_logits), labels, is_positive), self.focal_gamma
        if self.quality == "joint":
            loss_cls = compute_quality_focal_loss(*class_inputs, weights, gamma=gamma) / weight_sum
        else:
            focal_sum = compute_focal_loss(*class_inputs, alpha=self.focal_alpha, gamma=gamma)
            loss_cls = focal_sum / positive_count
        box_inputs = [tensor.flatten(0, 1) for tensor in (*boxes, weights)]
        if type(self.loss_bbox) is not FCOSGIoULoss:  # it may not expect rows of weight 0
            box_inputs = [tensor[is_positive.flatten()] for tensor in box_inputs]
        losses = {
            "loss_cls": loss_cls,
            "loss_bbox": self.loss_bbox(
                *box_inputs[:2], weight=box_inputs[2], avg_factor=weight_sum
            ),
        }
        if quality_logits is not None:
            quality_targets = self._compute_ious(*boxes) if self.quality == "iou" else weights
            entropy = binary_cross_entropy_with_logits(
                flatten_levels(quality_logits).squeeze(2), quality_targets, reduction="none"
            )
            losses["loss_centerness"] = torch.where(is_positive, entropy, 0).sum() / positive_count

        has_positive = pad(torch.zeros_like(ground_truth.labels), (1, 0))
        return losses, has_positive.scatter(1, gt_indices + 1, 1)[:, 1:].sum()

    def _compute_ious(self, predicted: Tensor, target: Tensor) -> Tensor:
        """As a training target, so without a gradient."""
        k = getattr(self.loss_bbox, "k", 0.0)
        return compute_iou_giou(predicted.detach(), target, k=k)[0]


_STATIC_TYPES = FCOSAssigner, FCOSGIoULoss
