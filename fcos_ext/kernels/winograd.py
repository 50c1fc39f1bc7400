"""A 3x3 convolution by Winograd's F(4x4, 3x3), for CPUs that compute in fp32.

Each 4x4 tile of the output is A^T [(G w G^T) * (B^T d B)] A, where d is the 6x6 tile of input under
it. That takes 36 multiplications in place of 144, and every step is a matrix product. oneDNN has no
such kernel for these CPUs. Results differ from the direct form by about 1e-5 of their scale.
"""

from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad


def _build_2d_transform(rows: list[list[float]]) -> Tensor:
    matrix = torch.tensor(rows, dtype=torch.float64)
    return torch.kron(matrix, matrix).float()


# Lavin and Gray, "Fast Algorithms for Convolutional Neural Networks", at the points 0, ±1, ±2.
_INPUT = _build_2d_transform(  # B^T
    [
        [4, 0, -5, 0, 1, 0],
        [0, -4, -4, 1, 1, 0],
        [0, 4, -4, -1, 1, 0],
        [0, -2, -1, 2, 1, 0],
        [0, 2, -1, -2, 1, 0],
        [0, 4, 0, -5, 0, 1],
    ]
)
_WEIGHT = _build_2d_transform(  # G
    [
        [1 / 4, 0, 0],
        [-1 / 6, -1 / 6, -1 / 6],
        [-1 / 6, 1 / 6, -1 / 6],
        [1 / 24, 1 / 12, 1 / 6],
        [1 / 24, -1 / 12, 1 / 6],
        [0, 0, 1],
    ]
)
_OUTPUT = _build_2d_transform(  # A^T
    [
        [1, 1, 1, 1, 1, 0],
        [0, 1, -1, 2, -2, 0],
        [0, 1, 1, 4, 4, 0],
        [0, 1, -1, 8, -8, 1],
    ]
)

_MAX_TILES_PER_BAND = 256  # bounds the memory that their transforms take


def is_faster(x: Tensor, weight: Tensor) -> bool:
    """The transforms pay only with many channels, and the weight's only over many pixels."""
    if torch.compiler.is_compiling() or torch.jit.is_tracing() or torch.is_autocast_enabled("cpu"):
        return False
    if x.device.type != "cpu" or x.dtype != torch.float32 or min(weight.shape[:2]) < 64:
        return False
    return x.numel() // x.shape[1] >= max(3 * max(weight.shape[:2]) // 2, 512)


def conv3x3(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """`conv2d(x, weight, bias, padding=1)`, in channels-last memory."""
    return _Conv3x3.apply(x, weight, bias)


class _Conv3x3(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        ctx.save_for_backward(x, weight)
        return _apply_filters(x, _transform_filters(_WEIGHT, weight).transpose(1, 2), bias)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = ctx.saved_tensors
        for_x, for_weight, for_bias = ctx.needs_input_grad
        return (  # the input's gradient is a convolution too, by the weight rotated by 180°
            _apply_filters(gradient, _transform_filters(_WEIGHT.flip(1), weight), None)
            if for_x
            else None,
            _compute_weight_gradient(x, gradient) if for_weight else None,
            gradient.sum((0, 2, 3)) if for_bias else None,
        )


def _view_tiles(x: Tensor, border: int) -> Tensor:
    """A view of (N, C, H, W) as (side, side, N, rows, columns, C) tiles, 4 apart."""
    height, width = x.shape[2:]
    padding = 0, 0, border, border + -width % 4, border, border + -height % 4
    padded = pad(x.permute(0, 2, 3, 1), padding) if any(padding) else x.permute(0, 2, 3, 1)
    return (
        padded.unfold(1, 4 + 2 * border, 4).unfold(2, 4 + 2 * border, 4).permute(4, 5, 0, 1, 2, 3)
    )


def _split_bands(tiles: Tensor) -> Iterator[Tensor]:
    """The tiles in groups of whole images, or of whole rows of one image."""
    rows, columns = tiles.shape[3:5]
    for images in tiles.split(max(_MAX_TILES_PER_BAND // (rows * columns), 1), dim=2):
        yield from images.tensor_split(
            min(max(round(rows * columns / _MAX_TILES_PER_BAND), 1), rows), dim=3
        )


def _transform_tiles(matrix: Tensor, tiles: Tensor) -> Tensor:
    """(36, tiles, C)."""
    return (matrix @ tiles.reshape(matrix.shape[1], -1)).view(36, -1, tiles.shape[-1])


def _transform_filters(matrix: Tensor, weight: Tensor) -> Tensor:
    """(36, out, in). Made for one output channel at a time, which stays in the cache."""
    taps = weight.permute(0, 2, 3, 1).flatten(1, 2)
    return torch.bmm(matrix.expand(len(weight), -1, -1), taps).transpose(0, 1)


def _apply_filters(x: Tensor, filters: Tensor, bias: Tensor | None) -> Tensor:
    """By (36, in, out) filters."""
    count, _, height, width = x.shape
    size = count, filters.shape[2], height + -height % 4, width + -width % 4
    output = torch.empty(size, dtype=x.dtype, memory_format=torch.channels_last)
    for source, target in zip(
        _split_bands(_view_tiles(x, 1)), _split_bands(_view_tiles(output, 0)), strict=True
    ):
        products = torch.bmm(_transform_tiles(_INPUT, source), filters)
        if bias is not None:
            products[7] += bias  # every output takes this product once
        target.copy_((_OUTPUT @ products.view(36, -1)).view(target.shape))
    if size[2:] == (height, width):
        return output
    return output[..., :height, :width].clone(memory_format=torch.channels_last)


def _compute_weight_gradient(x: Tensor, gradient: Tensor) -> Tensor:
    total = x.new_zeros(36, gradient.shape[1], x.shape[1])
    for inputs, outputs in zip(
        _split_bands(_view_tiles(x, 1)), _split_bands(_view_tiles(gradient, 0)), strict=True
    ):
        total.baddbmm_(
            _transform_tiles(_OUTPUT.T, outputs).transpose(1, 2), _transform_tiles(_INPUT, inputs)
        )
    taps = torch.bmm(_WEIGHT.T.expand(total.shape[1], -1, -1), total.transpose(0, 1))
    return taps.unflatten(1, (3, 3)).permute(0, 3, 1, 2)
