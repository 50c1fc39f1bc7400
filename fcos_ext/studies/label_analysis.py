"""Assignment statistics of a dataset's labels: the paper's best possible recall and ambiguity."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from fcos_ext.formats.records import Split
from fcos_ext.images.resize import compute_resized_size
from fcos_ext.kernels.malloc import configure_malloc
from fcos_ext.models import FCOSAssigner
from fcos_ext.ops.assignment import find_candidate_pairs
from fcos_ext.ops.locations import Level, Levels, count_points

AS_CONFIGURED = "as configured"
_MAX_POINTS_PER_BATCH = 3_000_000


@dataclass(frozen=True)
class AssignmentRule:
    """An assigner, its levels, and the size that an image, or each tile of it, is resized to."""

    assigner: FCOSAssigner
    strides: Sequence[int]
    scale: Sequence[int]
    tile_size: int | None = None

    def compute_levels(self, width: int, height: int) -> Levels:
        width, height = (32 * math.ceil(side / 32) for side in (width, height))
        return tuple(Level(s, math.ceil(height / s), math.ceil(width / s)) for s in self.strides)

    def resize_boxes(self, split: Split) -> tuple[np.ndarray, np.ndarray]:
        """Return the image sizes and the boxes of `split`, resized to `scale`."""
        tiles = split.sizes.clip(max=self.tile_size) if self.tile_size else split.sizes
        resized = np.array([compute_resized_size(w, h, self.scale) for w, h in tiles.tolist()])
        sizes = (resized * split.sizes / tiles).round().astype(np.int64)
        return sizes, (split.boxes * np.tile(sizes / split.sizes, 2)[split.image_indices]).astype(
            np.float32
        )


@dataclass(frozen=True)
class AssignmentStats:
    positives_per_box: np.ndarray
    positives_per_level: np.ndarray
    ambiguous_count: int  # positive locations that are candidates for more than one box

    @property
    def recall(self) -> float:
        """The best possible recall: the fraction of boxes with at least one positive."""
        return float((self.positives_per_box > 0).mean())

    @property
    def ambiguity(self) -> float:
        return self.ambiguous_count / max(int(self.positives_per_level.sum()), 1)


def compare_rules(split: Split, rule: AssignmentRule) -> dict[str, AssignmentStats]:
    """Compute the statistics of `split` under `rule`, then under each reference rule."""

    def get_signature(candidate: AssignmentRule) -> object:
        return type(candidate.assigner), vars(candidate.assigner), list(candidate.strides)

    configure_malloc()
    configured_stats = compute_assignment_stats(split, rule)
    return {AS_CONFIGURED: configured_stats} | {
        title: configured_stats
        if get_signature(other) == get_signature(rule)
        else compute_assignment_stats(split, other)
        for title, other in build_reference_rules(rule).items()
    }


def build_reference_rules(rule: AssignmentRule) -> dict[str, AssignmentRule]:
    """Vary FPN and center sampling in `rule`. Without FPN there is only P4, as in the paper."""
    radius, cuts = rule.assigner.center_radius or 1.5, rule.assigner.range_cuts
    return {
        f"{levels}, {sampling}": replace(
            rule,
            assigner=FCOSAssigner(center_radius=center_radius, range_cuts=range_cuts),
            strides=strides,
        )
        for levels, strides, range_cuts in (("FPN", rule.strides, cuts), ("P4 alone", [16], None))
        for sampling, center_radius in (("center sampling", radius), ("whole box", None))
    }


def compute_assignment_stats(split: Split, rule: AssignmentRule) -> AssignmentStats:
    """Assign the boxes of `split`, which must exclude crowd boxes, by `rule`."""
    sizes, all_boxes = rule.resize_boxes(split)
    # Boxes lie within their images, so one grid that covers them all serves every image.
    levels = rule.compute_levels(*sizes.max(0).tolist())
    point_counts = count_points(levels)
    cuts, radius = rule.assigner.get_range_cuts(levels), rule.assigner.center_radius
    positives_per_box = np.zeros(len(all_boxes), np.int64)
    positives_per_point, ambiguous_count = torch.zeros(sum(point_counts), dtype=torch.long), 0
    image_order = np.argsort(np.diff(split.starts), kind="stable")  # so that batches pad little
    image_order = image_order[np.diff(split.starts)[image_order] > 0]
    batch_size = max(_MAX_POINTS_PER_BATCH // sum(point_counts), 1)
    for images in np.split(image_order, range(batch_size, len(image_order), batch_size)):
        rows = [all_boxes[split.starts[image] : split.starts[image + 1]] for image in images]
        gt_boxes = pad_sequence([torch.from_numpy(row) for row in rows], batch_first=True)
        gt_indices = rule.assigner.assign_batch(gt_boxes, levels).gt_indices
        is_positive = gt_indices >= 0
        box_indices = (gt_indices + torch.from_numpy(split.starts[images])[:, None])[is_positive]
        np.add.at(positives_per_box, box_indices.numpy(), 1)
        positives_per_point += is_positive.sum(0)

        boxes = gt_boxes.flatten(0, 1)
        order = (boxes[:, 2:] - boxes[:, :2]).amax(1).argsort()  # so that windows are tight
        offsets = order[:, None] // gt_boxes.shape[1] * sum(point_counts)
        candidate_counts = torch.zeros(is_positive.numel(), dtype=torch.int32)
        for point_indices, is_candidate in find_candidate_pairs(boxes[order], levels, cuts, radius):
            keys, offsets = (
                offsets[: len(point_indices)] + point_indices,
                offsets[len(point_indices) :],
            )
            candidate_counts.scatter_add_(0, keys.flatten(), is_candidate.flatten().int())
        ambiguous_count += int((candidate_counts > 1).sum())
    positives_per_level = np.array(
        [int(part.sum()) for part in positives_per_point.split(point_counts)]
    )
    return AssignmentStats(positives_per_box, positives_per_level, ambiguous_count)
