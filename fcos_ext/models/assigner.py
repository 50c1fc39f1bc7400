"""The paper's assigner, and the adapter for assigners with mmdet's interface."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from mmdet.models.task_modules import assigners
from mmdet.registry import TASK_UTILS
from mmengine.structures import InstanceData
from torch import Tensor

from fcos_ext.errors import UserError
from fcos_ext.ops.assignment import Assignment, assign_targets
from fcos_ext.ops.locations import (
    Levels,
    count_points,
    decode_boxes,
    encode_distances,
    generate_points,
)

_ANCHOR_SIDE = 8  # in strides, as in ATSS
# These two read priors as (x, y, stride, stride), where the others read boxes.
_POINT_ASSIGNERS = (assigners.SimOTAAssigner, assigners.DynamicSoftLabelAssigner)
# What mmdet's configs write beside `assigner`, at the values that have no effect.
_NEUTRAL_TRAIN_CFG = dict(allowed_border=-1, pos_weight=-1, debug=False)


@TASK_UTILS.register_module()
class FCOSAssigner:
    """Center sampling and a regression range for each level; the smallest box wins.

    Args:
        center_radius: in strides. None turns center sampling off.
        range_cuts: where one level's range of max(l, t, r, b) ends and the next begins, in pixels.
            By default each level ends at 8 strides: 64, 128, 256 and 512 for P3 to P7.
        nearest_fallback: give a box without candidates its nearest point. Not in the paper.
    """

    def __init__(
        self,
        *,
        center_radius: float | None = 1.5,
        range_cuts: Sequence[float] | None = None,
        nearest_fallback: bool = False,
    ) -> None:
        if center_radius is not None and center_radius <= 0:
            raise UserError(f"center_radius is {center_radius}; give a positive number, or None.")
        self.center_radius = center_radius
        self.range_cuts = range_cuts
        self.nearest_fallback = nearest_fallback

    def get_range_cuts(self, levels: Levels) -> Sequence[float]:
        """Return `range_cuts`, or the default for `levels`."""
        if self.range_cuts is None:
            return [8 * level.stride for level in levels[:-1]]
        if len(self.range_cuts) != len(levels) - 1:
            raise UserError(
                f"The head has {len(levels)} levels, so it needs {len(levels) - 1} range cuts, "
                f"but the assigner's range_cuts is {list(self.range_cuts)}."
            )
        return self.range_cuts

    def assign_batch(self, gt_boxes: Tensor, levels: Levels) -> Assignment:
        """Assign the zero-padded (N, M, 4) `gt_boxes` to the points of `levels`."""
        return assign_targets(
            gt_boxes,
            levels,
            range_cuts=self.get_range_cuts(levels),
            radius=self.center_radius,
            nearest_fallback=self.nearest_fallback,
        )


def build_assigner(assigner: Mapping[str, Any], train_cfg: Mapping[str, Any] | None) -> Any:
    """Build `train_cfg.assigner` if there is one, and else the head's own `assigner`."""
    options = dict(train_cfg or {})
    config = options.pop("assigner", assigner)
    for key, value in options.items():
        if key != "_scope_" and (key, value) not in _NEUTRAL_TRAIN_CFG.items():
            raise UserError(
                f"model.train_cfg.{key}={value!r} has no effect on ImprovedFCOSHead, which reads "
                "only model.train_cfg.assigner. Remove it."
            )
    if "type" not in config:  # --cfg-options model.train_cfg.assigner.center_radius=2
        config = {**assigner, **config}
    built = TASK_UTILS.build(dict(config))
    if not hasattr(built, "assign_batch") and not hasattr(built, "assign"):
        raise UserError(
            f"The assigner {type(built).__name__} needs a method assign_batch(gt_boxes, levels) or "
            "mmdet's assign(pred_instances, gt_instances)."
        )
    return built


@torch.no_grad()
def assign_image(
    assigner: Any,
    class_logits: Tensor,
    distances: Tensor,
    gt_instances: InstanceData,
    pad_shape: Sequence[int] | None,
    levels: Levels,
) -> Assignment:
    """Run one of mmdet's assigners on one image, and return (L,) tensors.

    Args:
        assigner: has mmdet's `assign`. Its priors are squares of 8 strides around the points.
        class_logits: (L, C).
        distances: (L, 4), in strides.
        gt_instances: the image's `bboxes` and `labels`.
        pad_shape: the image's own padded size. As in mmdet, points beyond it are not offered.
        levels: the head's.
    """
    points, strides = generate_points(levels, distances.device)
    is_valid = torch.ones_like(strides[:, 0], dtype=torch.bool)
    if pad_shape is not None:
        x, y = (points - strides / 2).unbind(1)
        is_valid = (x < pad_shape[1]) & (y < pad_shape[0])
    points, strides = points[is_valid], strides[is_valid]

    priors = decode_boxes(points, strides.expand(-1, 4) * _ANCHOR_SIDE / 2)
    if isinstance(assigner, _POINT_ASSIGNERS):
        priors = torch.cat([points, strides, strides], dim=1)
    predictions = InstanceData(priors=priors, points=points, strides=strides[:, 0])
    if not isinstance(assigner, assigners.ATSSAssigner) or assigner.alpha is not None:
        scores = class_logits[is_valid]
        takes_logits = isinstance(assigner, (assigners.ATSSAssigner, _POINT_ASSIGNERS[1]))
        predictions.scores = scores if takes_logits else scores.sigmoid()
        predictions.bboxes = decode_boxes(points, distances[is_valid] * strides)
    arguments: dict[str, Any] = dict(pred_instances=predictions, gt_instances=gt_instances)
    if "num_level_priors" in inspect.signature(assigner.assign).parameters:
        arguments["num_level_priors"] = [int(v.sum()) for v in is_valid.split(count_points(levels))]
    matches = (assigner.assign(**arguments).gt_inds - 1).clamp(min=-1)  # mmdet counts from 1

    gt_indices = matches.new_full(is_valid.shape, -1).masked_scatter(is_valid, matches)
    is_positive = matches >= 0
    matched = encode_distances(points[is_positive], gt_instances.bboxes[matches[is_positive]])
    is_outside = (matched <= 0).any(1)
    return Assignment(
        gt_indices, torch.zeros_like(is_valid).masked_scatter(gt_indices >= 0, is_outside)
    )
