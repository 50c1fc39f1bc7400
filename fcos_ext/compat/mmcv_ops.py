"""With mmcv-lite, `import mmdet.models` fails without the compiled `mmcv._ext`.

This is a stub of it. The ops that FCOS and stock's FCOS call are backed by torchvision; any other
says so when called. The functions keep the C++ signatures, which write into their arguments.
"""

import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

import torch
from torch import Tensor
from torchvision import ops

from fcos_ext.errors import UserError

_NAME = "mmcv._ext"


def install_patch() -> None:
    """Register the stub, unless a compiled mmcv is installed."""
    if _NAME in sys.modules or importlib.util.find_spec(_NAME) is not None:
        return
    module = ModuleType(_NAME)
    module.__spec__ = importlib.machinery.ModuleSpec(_NAME, loader=None)
    vars(module).update(
        __getattr__=_create_missing_op,
        get_compiler_version=lambda: "n/a",
        get_compiling_cuda_version=lambda: "n/a",
        nms=_apply_nms,
        sigmoid_focal_loss_forward=_run_focal_forward,
        sigmoid_focal_loss_backward=_run_focal_backward,
        modulated_deform_conv_forward=_run_deform_forward,
        modulated_deform_conv_backward=_run_deform_backward,
    )
    sys.modules[_NAME] = module


def _create_missing_op(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)

    def raise_missing_op(*args: Any, **kwargs: Any) -> NoReturn:
        raise UserError(
            f"mmcv's op '{name}' needs the compiled mmcv. With mmcv-lite, fcos_ext supplies only "
            "NMS, sigmoid focal loss and DCNv2. To use it, replace mmcv-lite with mmcv==2.1.0."
        )

    return raise_missing_op


def _apply_nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int) -> Tensor:
    boxes = boxes.float()
    return ops.nms(boxes + boxes.new_tensor([0, 0, offset, offset]), scores.float(), iou_threshold)


def _compute_focal_loss(
    logits: Tensor, labels: Tensor, weight: Tensor, gamma: float, alpha: float
) -> Tensor:
    one_hot = labels[:, None] == torch.arange(logits.shape[1], device=labels.device)
    loss = ops.sigmoid_focal_loss(logits.float(), one_hot.float(), alpha, gamma)
    return loss * weight[labels, None] if weight.numel() else loss


def _run_focal_forward(
    logits: Tensor, labels: Tensor, weight: Tensor, output: Tensor, gamma: float, alpha: float
) -> None:
    output.copy_(_compute_focal_loss(logits, labels, weight, gamma, alpha))


def _run_focal_backward(
    logits: Tensor, labels: Tensor, weight: Tensor, gradient: Tensor, gamma: float, alpha: float
) -> None:
    with torch.enable_grad():
        logits = logits.detach().requires_grad_()
        total = _compute_focal_loss(logits, labels, weight, gamma, alpha).sum()
    gradient.copy_(torch.autograd.grad(total, logits)[0])


def _apply_deform_conv(
    x: Tensor, weight: Tensor, bias: Tensor, offset: Tensor, mask: Tensor, shape: dict[str, int]
) -> Tensor:
    return ops.deform_conv2d(  # in fp32: torchvision has no bf16 kernel
        x.float(),
        offset.float(),
        weight.float(),
        bias.float() if shape["with_bias"] else None,
        stride=(shape["stride_h"], shape["stride_w"]),
        padding=(shape["pad_h"], shape["pad_w"]),
        dilation=(shape["dilation_h"], shape["dilation_w"]),
        mask=mask.float(),
    )


def _run_deform_forward(*tensors: Tensor, **shape: int) -> None:
    x, weight, bias, _, offset, mask, output, _ = tensors
    output.copy_(_apply_deform_conv(x, weight, bias, offset, mask, shape))


def _run_deform_backward(*tensors: Tensor, **shape: int) -> None:
    x, weight, bias, _, offset, mask, _, *gradients, output_gradient = tensors
    with torch.enable_grad():
        inputs = [tensor.detach().requires_grad_() for tensor in (x, weight, bias, offset, mask)]
        x, weight, bias, offset, mask = inputs
        output = _apply_deform_conv(x, weight, bias, offset, mask, shape)
    computed = torch.autograd.grad(output, inputs, output_gradient.float(), materialize_grads=True)
    for gradient, value in zip(gradients, computed, strict=True):
        gradient.copy_(value)
