"""The box loss."""

from typing import Any, Literal

from mmdet.models.losses.utils import weight_reduce_loss
from mmdet.registry import MODELS
from torch import Tensor, nn

from fcos_ext.errors import UserError
from fcos_ext.ops.losses import giou_loss, iou_loss

_MODES = {"giou": giou_loss, "iou": iou_loss}


@MODELS.register_module()
class FCOSGIoULoss(nn.Module):
    """1 - GIoU, or -ln IoU, on xyxy boxes, under mmdet's loss signature.

    Args:
        mode: which of the two.
        k: added to the intersection and the union: 0 in the textbook, 1 in the paper's configs.
        reduction: as in mmdet.
        loss_weight: multiplies the loss.
    """

    def __init__(
        self,
        *,
        mode: Literal["giou", "iou"] = "giou",
        k: float = 0.0,
        reduction: str = "mean",
        loss_weight: float = 1.0,
    ) -> None:
        super().__init__()
        if mode not in _MODES:
            raise UserError(f"The box loss's mode is {mode!r}; it takes 'giou' or 'iou'.")
        self.mode = mode
        self.k = k
        self.reduction = reduction
        self.loss_weight = loss_weight

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: Tensor | float | None = None,
        reduction_override: str | None = None,
        **kwargs: Any,
    ) -> Tensor:
        losses = _MODES[self.mode](pred.float(), target.float(), k=self.k)
        if weight is not None and weight.dim() > losses.dim():  # anchor heads weight each side
            weight = weight.mean(-1)
        reduction = reduction_override or self.reduction
        if losses.numel() == 0 and reduction == "mean":
            return losses.sum()
        return self.loss_weight * weight_reduce_loss(losses, weight, reduction, avg_factor)
