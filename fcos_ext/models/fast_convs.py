"""Faster forms of the same convolutions. The modules' keys and results stay as they are.

A ResNet's frozen BatchNorm is folded into the weight before it, which saves a pass over the
feature map and a copy of it for backward. Large 3x3 convolutions on fp32 CPUs use Winograd.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from mmcv.ops import ModulatedDeformConv2dPack
from torch import Tensor, nn

from fcos_ext.kernels import winograd
from fcos_ext.models.overrides import has_hooks

# In these blocks, a convolution's output goes to its norm and nowhere else.
_RESNET_MODULES = ("mmdet.models.backbones.resne", "timm.models.resnet")


class ConvNormPair:
    """A convolution and the BatchNorm after it, both children of `parent`."""

    def __init__(self, parent: nn.Module, conv_name: str, norm_name: str) -> None:
        self.parent, self.conv_name, self.norm_name = parent, conv_name, norm_name
        self.conv: Any = getattr(parent, conv_name, None)
        self.norm: Any = getattr(parent, norm_name, None)
        self.affine: tuple[Tensor, Tensor] | None = None  # within `fold_norms_together`

    @property
    def is_folded(self) -> bool:
        """Checked at each call, since users and tools replace, wrap and hook either module."""
        children: Any = self.parent._modules
        return (
            not self.norm.training
            and children.get(self.conv_name) is self.conv
            and children.get(self.norm_name) is self.norm
            and not (has_hooks(self.conv) or has_hooks(self.norm))
            and self.conv.bias is None
        )

    def fold_weights(self) -> tuple[Tensor, Tensor]:
        """Return the weight and bias of one convolution that computes both modules."""
        scale, shift = self.affine or _compute_affines([self.norm])[0]
        return self.conv.weight * scale[:, None, None, None], shift


def _compute_affines(norms: Sequence[Any]) -> list[tuple[Tensor, Tensor]]:
    """The scale and shift of each norm, in a number of operations that doesn't grow with them."""
    weight, bias, mean, variance = (
        torch.cat([getattr(norm, name) for norm in norms])
        for name in ("weight", "bias", "running_mean", "running_var")
    )
    scale = weight * torch.rsqrt(variance + norms[0].eps)
    sizes = [norm.num_features for norm in norms]
    return list(zip(scale.split(sizes), (bias - mean * scale).split(sizes), strict=True))


@contextmanager
def fold_norms_together(pairs: Sequence[ConvNormPair]) -> Iterator[None]:
    """Compute the scales and shifts of `pairs` at once, for the forward pass within."""
    folded = [pair for pair in pairs if pair.is_folded]
    # A trainable norm among frozen ones would make all of their weights need gradients.
    batch = [p for p in folded if p.norm.eps == folded[0].norm.eps and not _is_trainable(p.norm)]
    if batch:
        for pair, affine in zip(batch, _compute_affines([p.norm for p in batch]), strict=True):
            pair.affine = affine
    try:
        yield
    finally:
        for pair in batch:
            pair.affine = None


def _is_trainable(norm: Any) -> bool:
    return norm.weight.requires_grad or norm.bias.requires_grad


class _FoldedNorm(nn.BatchNorm2d):
    pair: ConvNormPair

    def forward(self, input: Tensor) -> Tensor:
        return input if self.pair.is_folded else super().forward(input)


class _FastConv(nn.Conv2d):
    pair: ConvNormPair | None = None

    def forward(self, input: Tensor) -> Tensor:
        weight, bias = self.weight, self.bias
        if self.pair is not None and self.pair.is_folded:
            weight, bias = self.pair.fold_weights()  # type: ignore[assignment]
        if input.is_cpu and self.training and _is_narrow_strided_projection(self):
            # With AVX-512, torch's channels-last backward pass of this corrupts memory.
            subsampled = input[..., :: self.stride[0], :: self.stride[1]]
            return nn.functional.conv2d(subsampled, weight, bias, groups=self.groups)
        if input.is_cpu and self.training and input.shape[-1] == 1:
            # In bf16, oneDNN's weight gradient is wrong for a strided map of one column.
            with torch.autocast("cpu", enabled=False):
                return self._conv_forward(input.float(), weight, bias).to(input.dtype)
        if input.is_cpu and _has_plain_geometry(self) and winograd.is_faster(input, weight):
            return winograd.conv3x3(input, weight, bias)
        return self._conv_forward(input, weight, bias)


class _PlainDCN(ModulatedDeformConv2dPack):
    """mmcv's compiled kernel has no bf16, and assumes NCHW memory."""

    def forward(self, x: Tensor) -> Tensor:
        with torch.autocast(x.device.type, enabled=False):
            return super().forward(x.float().contiguous())


def _is_narrow_strided_projection(conv: nn.Conv2d) -> bool:
    is_projection = conv.kernel_size == (1, 1) and conv.padding == (0, 0)
    return is_projection and conv.stride != (1, 1) and conv.in_channels % 16 != 0


def _has_plain_geometry(conv: nn.Conv2d) -> bool:
    geometry = conv.kernel_size, conv.stride, conv.padding, conv.dilation, conv.groups
    return geometry == ((3, 3), (1, 1), (1, 1), (1, 1), 1) and conv.padding_mode == "zeros"


def is_plain_conv(module: Any) -> bool:
    """Return whether `module` computes `conv2d(x, weight, bias, padding=1)`, 3x3, and no more."""
    is_conv = type(module) in (nn.Conv2d, _FastConv)
    return is_conv and _has_plain_geometry(module) and not has_hooks(module)


def optimize_convs(model: nn.Module) -> list[ConvNormPair]:
    """Make `model` channels-last, and fold the norm of each returned pair while in eval mode."""
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    within_dcn: set[nn.Module] = set()
    for module in model.modules():
        if type(module) is ModulatedDeformConv2dPack:
            module.__class__ = _PlainDCN
            within_dcn.update(module.to(memory_format=torch.contiguous_format).modules())
        elif type(module) is nn.Conv2d and module not in within_dcn:
            module.__class__ = _FastConv
    pairs = [
        pair
        for pair in _find_conv_norm_pairs(model)
        if (type(pair.conv), type(pair.norm)) == (_FastConv, nn.BatchNorm2d)
        if pair.norm.affine and pair.norm.track_running_stats
    ]
    for pair in pairs:
        pair.norm.__class__ = _FoldedNorm
        pair.conv.pair = pair.norm.pair = pair
    return pairs


def fold_weights_for_inference(model: nn.Module, dtype: torch.dtype) -> None:
    """Fold the norms of `model`, which must be in eval mode, and cast to `dtype`, permanently."""
    for conv in list(model.modules()):
        if isinstance(conv, _FastConv):
            if (pair := conv.pair) is not None and pair.is_folded:
                conv.weight, conv.bias = (nn.Parameter(x, False) for x in pair.fold_weights())
                setattr(pair.parent, pair.norm_name, nn.Identity())
            conv.to(dtype)


def _find_conv_norm_pairs(model: nn.Module) -> Iterator[ConvNormPair]:
    for module in model.modules():
        is_block = type(module).__module__.startswith(_RESNET_MODULES)
        if is_block and not getattr(module, "with_plugins", False):
            for number in "123":
                yield ConvNormPair(module, f"conv{number}", f"bn{number}")
            if isinstance(shortcut := getattr(module, "downsample", None), nn.Sequential):
                yield ConvNormPair(shortcut, "0", "1")
