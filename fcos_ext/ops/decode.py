"""From the head's outputs to detections. Testing, prediction and export all run this."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad
from torchvision.ops import nms

from fcos_ext.ops.locations import compute_point_coordinates, decode_boxes

Score = Literal["sqrt", "product"]

MIN_VOTER_SCORE_RATIO = 0.5  # to the score of the detection that it votes for
_MIN_VOTER_IOU = 0.6
# Voting compares each pair, so only this many of the best take part.
_MAX_VOTER_COUNT, _MAX_REFINED_COUNT = 1000, 100


class Detections(NamedTuple):
    boxes: Tensor  # (D, 4)
    scores: Tensor  # (D,)
    labels: Tensor  # (D,)

    def select(self, indices: Tensor) -> Detections:
        """Return the rows at `indices`, which may be a mask."""
        return Detections(self.boxes[indices], self.scores[indices], self.labels[indices])


def compute_logit(probability: float) -> float:
    """Invert the sigmoid. A `probability` threshold on logits saves a sigmoid at every point."""
    if not 0 < probability < 1:
        return math.copysign(math.inf, probability - 0.5)
    return math.log(probability / (1 - probability))


def select_level_candidates(
    class_logits: Tensor,
    distances: Tensor,
    quality_logits: Tensor | None,
    *,
    stride: int,
    min_probability: float,
    top_k: int | None,
    score: Score,
    corner_grid_size: Sequence[int] | None = None,
) -> list[Detections]:
    """Return each image's `top_k` candidates on one level, among those with p > `min_probability`.

    Args:
        class_logits: (N, C, H, W), whose sigmoid is p.
        distances: (N, 4, H, W), in units of `stride`.
        quality_logits: (N, 1, H, W), whose sigmoid is the centerness c. With None, the score is p.
        top_k: None keeps all.
        score: "sqrt" is sqrt(p c), and "product" is p c.
        corner_grid_size: the padded input's height and width, to put the points where torchvision
            has them: at i * (size // map size).
    """
    class_logits = class_logits.permute(0, 2, 3, 1).float()
    is_candidate = class_logits > compute_logit(min_probability)
    images, rows, columns, labels = is_candidate.nonzero().unbind(1)
    scores = class_logits[images, rows, columns, labels].sigmoid()
    if quality_logits is not None:
        scores = scores * quality_logits[:, 0][images, rows, columns].float().sigmoid()
        scores = scores.sqrt() if score == "sqrt" else scores

    if corner_grid_size is None:
        points = compute_point_coordinates(torch.stack([columns, rows], dim=1), stride)
    else:
        step_y = corner_grid_size[0] // class_logits.shape[1]
        step_x = corner_grid_size[1] // class_logits.shape[2]
        points = torch.stack([columns * step_x, rows * step_y], dim=1).float()
    pixels = distances.permute(0, 2, 3, 1)[images, rows, columns].float() * stride
    candidates = [Detections(decode_boxes(points, pixels), scores, labels)]
    if len(class_logits) > 1:
        candidates = split_detections(candidates[0], is_candidate.sum((1, 2, 3)).tolist())
    return [_keep_top_k(detections, top_k) for detections in candidates]


def concatenate_detections(parts: Sequence[Detections]) -> Detections:
    """Join `parts` along D."""
    return Detections(*(torch.cat(column) for column in zip(*parts, strict=True)))


def split_detections(detections: Detections, counts: list[int]) -> list[Detections]:
    """The inverse of `concatenate_detections`: cut `detections` into parts of `counts` rows."""
    columns = (column.split(counts) for column in detections)
    return [Detections(*part) for part in zip(*columns, strict=True)]


def apply_nms(detections: Detections, *, iou_threshold: float, top_k: int | None) -> Detections:
    """Run NMS at `iou_threshold` within each class of `detections`; return the `top_k`, sorted."""
    # An offset for each class lets one NMS serve them all. The offsets form a square, since a row
    # of a thousand classes would cost fp32 its precision.
    boxes, scores, labels = detections
    span = 2 * torch.cat([boxes.flatten().abs(), boxes.new_ones(1)]).max() + 1
    boxes = boxes + torch.stack([labels % 32, labels // 32], dim=1).repeat(1, 2) * span
    # NMS is quadratic, and no box is suppressed by one with a lower score: a prefix often suffices.
    if top_k is not None and not torch.compiler.is_exporting() and len(scores) > 10 * top_k:
        prefix = scores.topk(5 * top_k).indices
        kept = prefix[nms(boxes[prefix], scores[prefix], iou_threshold)]
        if len(kept) >= top_k:
            return detections.select(kept[:top_k])
    return detections.select(nms(boxes, scores, iou_threshold)[:top_k])


def apply_box_voting(kept: Detections, candidates: Detections) -> Detections:
    """Replace each of the best boxes of `kept` by the mean of the `candidates` that vote for it.

    A candidate votes, with its squared score, for the detection that it overlaps most among those
    of its class that score no lower. So detections that NMS kept apart never move each other.

    Args:
        kept: the result of `apply_nms`.
        candidates: its input.
    """
    boxes, scores, labels = (column[:_MAX_REFINED_COUNT] for column in kept)
    voters = _keep_top_k(candidates, _MAX_VOTER_COUNT)
    is_eligible = (labels[:, None] == voters.labels) & (scores[:, None] >= voters.scores)
    ious = torch.where(is_eligible, _compute_pairwise_ious(boxes, voters.boxes), 0)
    is_vote = (
        (ious > _MIN_VOTER_IOU)
        & (ious >= pad(ious, (0, 0, 0, 1)).amax(0))  # padded, since there may be no rows
        & (voters.scores >= MIN_VOTER_SCORE_RATIO * scores[:, None])
    )
    weights = is_vote * voters.scores.square()
    weights = weights / weights.sum(1, keepdim=True).clamp(min=1e-12)
    # Not a matrix product, which autocast and the runtimes may run in 16 bits.
    offsets = (weights[:, None] * (voters.boxes.T - boxes[..., None])).sum(2)
    return kept._replace(boxes=torch.cat([boxes + offsets, kept.boxes[_MAX_REFINED_COUNT:]]))


def clip_boxes(boxes: Tensor, height: int, width: int) -> Tensor:
    """Clip `boxes` to an image of `height` x `width`."""
    x1, y1, x2, y2 = boxes.clamp(min=0).unbind(1)
    corners = x1.clamp(max=width), y1.clamp(max=height), x2.clamp(max=width), y2.clamp(max=height)
    return torch.stack(corners, dim=1)


def _compute_pairwise_ious(boxes: Tensor, others: Tensor) -> Tensor:
    """As torchvision's `box_iou`, whose innermost axis of length 2 keeps OpenVINO from SIMD."""
    x1, y1, x2, y2 = boxes.split(1, dim=1)
    other_x1, other_y1, other_x2, other_y2 = others.unbind(1)
    widths = (x2.minimum(other_x2) - x1.maximum(other_x1)).relu()
    intersection = widths * (y2.minimum(other_y2) - y1.maximum(other_y1)).relu()
    area_sum = (x2 - x1) * (y2 - y1) + (other_x2 - other_x1) * (other_y2 - other_y1)
    return intersection / (area_sum - intersection)


def _keep_top_k(detections: Detections, top_k: int | None) -> Detections:
    count = detections.scores.shape[0]
    if top_k is None or (not torch.compiler.is_exporting() and count <= top_k):
        return detections
    return detections.select(detections.scores.topk(torch.sym_min(top_k, count)).indices)
