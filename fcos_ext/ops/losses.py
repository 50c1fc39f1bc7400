"""The terms of the three losses, before they are normalized."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

_EPSILON = 1e-7
_ZERO_LOSS_LOGIT = -25.0  # its loss as a negative is under 1e-10


def compute_focal_loss(
    logits: Tensor, labels: Tensor, is_positive: Tensor, *, alpha: float, gamma: float
) -> Tensor:
    """Sum the sigmoid focal loss, with `alpha` and `gamma`, over (N, L, C) `logits`.

    The target is 1 at the (N, L) `labels` where `is_positive`. Every logit is first counted as a
    negative and the positives are then corrected, so that no one-hot tensor is built.
    """
    negative_sum, label_logits = _sum_negative_losses(logits, labels, is_positive, gamma)
    mirrored_logits = torch.where(is_positive, -label_logits, _ZERO_LOSS_LOGIT)
    return (1 - alpha) * negative_sum + alpha * _NegativeFocalLoss.apply(mirrored_logits, gamma)


def compute_quality_focal_loss(
    logits: Tensor, labels: Tensor, is_positive: Tensor, targets: Tensor, *, gamma: float
) -> Tensor:
    """Sum |y - p|^gamma BCE(p, y), the quality focal loss (Li et al., arXiv 2006.04388).

    As in `compute_focal_loss`, but a positive's target y is its value in the (N, L) `targets`.
    """
    negative_sum, label_logits = _sum_negative_losses(logits, labels, is_positive, gamma)
    entropy = binary_cross_entropy_with_logits(label_logits, targets, reduction="none")
    # The clamp keeps the gradient finite for gamma < 1.
    weights = (targets - label_logits.sigmoid()).abs().clamp(min=_EPSILON).pow(gamma)
    return negative_sum + torch.where(is_positive, weights * entropy, 0).sum()


def _sum_negative_losses(
    logits: Tensor, labels: Tensor, is_positive: Tensor, gamma: float
) -> tuple[Tensor, Tensor]:
    """The focal loss of all logits but the positives', and the (N, L) logits at `labels`."""
    label_logits = logits.gather(2, labels[..., None])[..., 0]
    total, at_positives = (
        _NegativeFocalLoss.apply(part, gamma)
        for part in (logits, torch.where(is_positive, label_logits, _ZERO_LOSS_LOGIT))
    )
    return total - at_positives, label_logits


class _NegativeFocalLoss(torch.autograd.Function):
    """The sum of -p^gamma ln(1 - p). Autograd's own derivative would take twice the passes."""

    @staticmethod
    def forward(ctx: Any, logits: Tensor, gamma: float) -> Tensor:
        p, entropy = logits.sigmoid(), softplus(logits)  # entropy = -ln(1 - p)
        weight = p.pow(gamma)
        total = (weight * entropy).sum()
        # d/dx = p^gamma (gamma entropy (1 - p) + p)
        ctx.save_for_backward(entropy.mul_(gamma).lerp_(p.new_ones(()), p).mul_(weight))
        return total

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return gradient * ctx.saved_tensors[0], None


def compute_centerness_targets(distances: Tensor) -> Tensor:
    """c = sqrt( min(l, r) / max(l, r) * min(t, b) / max(t, b) ), of (..., 4) `distances`."""
    left_top, right_bottom = distances.split(2, dim=-1)
    ratios = torch.minimum(left_top, right_bottom) / torch.maximum(left_top, right_bottom)
    return (ratios[..., 0] * ratios[..., 1]).sqrt()


def compute_iou_giou(predicted: Tensor, target: Tensor, *, k: float) -> tuple[Tensor, Tensor]:
    """IoU = (I + k) / (U + k) and GIoU = IoU - (E - U) / E, for paired `predicted` and `target`.

    I, U and E are the areas of the intersection, the union and the enclosing box. The textbook
    has k = 0; the authors train with k = 1, on boxes measured in strides.
    """
    min_top_left, min_bottom_right = torch.minimum(predicted, target).split(2, dim=-1)
    max_top_left, max_bottom_right = torch.maximum(predicted, target).split(2, dim=-1)
    intersection = _compute_area(max_top_left, min_bottom_right)
    enclosing = _compute_area(min_top_left, max_bottom_right).clamp(min=_EPSILON)
    union = (
        _compute_area(*predicted.split(2, dim=-1))
        + _compute_area(*target.split(2, dim=-1))
        - intersection
    )
    iou = (intersection + k) / (union + k).clamp(min=_EPSILON)
    return iou, iou - (enclosing - union) / enclosing


def giou_loss(predicted: Tensor, target: Tensor, *, k: float) -> Tensor:
    """1 - GIoU, with the arguments of `compute_iou_giou`."""
    return 1 - compute_iou_giou(predicted, target, k=k)[1]


def iou_loss(predicted: Tensor, target: Tensor, *, k: float) -> Tensor:
    """-ln IoU, the loss of the 2019 paper, with the arguments of `compute_iou_giou`."""
    return -compute_iou_giou(predicted, target, k=k)[0].clamp(min=_EPSILON).log()


def _compute_area(top_left: Tensor, bottom_right: Tensor) -> Tensor:
    width, height = (bottom_right - top_left).clamp(min=0).unbind(-1)
    return width * height
