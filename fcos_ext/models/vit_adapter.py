"""A feature pyramid's input maps from a plain ViT."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import Any

import torch
from mmdet.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import interpolate, layer_norm

from fcos_ext.errors import UserError

PATCH_SIZE = 16  # timm resamples other patch embeddings to it


@MODELS.register_module()
class ViTAdapter(nn.Module):
    """Makes maps of several strides from four evenly spaced blocks of a ViT with 16-pixel patches.

    Stride 16 is the last three of them, and stride 32 a strided convolution of the last. Finer maps
    are a sub-pixel convolution of all four, beside the map of a small convolutional stem. A token
    encodes where in its patch an object lies, which interpolation and pooling would discard.

    Args:
        strides: of the maps to return, from 4, 8, 16 and 32. `TimmBackbone` gives it.
        embed_dim: the ViT's width. `TimmBackbone` gives it.
        depth: the ViT's number of blocks. `TimmBackbone` gives it.
        stem_channels: at strides 2, 4 and 8.
        upsampled_channels: of the sub-pixel convolution's map; a multiple of 16.
    """

    def __init__(
        self,
        *,
        strides: Sequence[int],
        embed_dim: int,
        depth: int,
        stem_channels: Sequence[int] = (32, 64, 128),
        upsampled_channels: int = 128,
    ) -> None:
        super().__init__()
        channels = {
            4: upsampled_channels + stem_channels[1],
            8: upsampled_channels + stem_channels[2],
            16: 3 * embed_dim,
            32: embed_dim,
        }
        if not set(strides) <= set(channels):
            raise UserError(f"A ViT gives maps of strides {[*channels]}, not {list(strides)}.")
        self.strides, self.out_channels = list(strides), [channels[stride] for stride in strides]
        self.block_indices = [depth * quarter // 4 - 1 for quarter in (1, 2, 3, 4)]
        # Only the layers that `strides` need, since DDP rejects unused parameters.
        if fine_strides := [stride for stride in strides if stride < PATCH_SIZE]:
            widths = [3, *stem_channels[: int(math.log2(max(fine_strides)))]]
            self.stem = nn.ModuleList(
                itertools.starmap(_build_stem_layer, itertools.pairwise(widths))
            )
            self.upsample = nn.Sequential(
                nn.Conv2d(4 * embed_dim, 4 * upsampled_channels, 1),
                nn.PixelShuffle(2),
                nn.GroupNorm(16, upsampled_channels),
            )
        if 32 in strides:
            self.downsample = nn.Conv2d(embed_dim, embed_dim, 2, stride=2)

    def forward(self, images: Tensor, maps: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """From the normalized `images` and the `maps` of `block_indices` to one map per stride."""
        maps = [_normalize_tokens(map_) for map_ in maps]
        outputs = {PATCH_SIZE: torch.cat(maps[1:], dim=1)}
        if 32 in self.strides:
            outputs[32] = self.downsample(maps[3])
        if min(self.strides) < PATCH_SIZE:
            upsampled, detail = self.upsample(torch.cat(maps, dim=1)), images
            for index, layer in enumerate(self.stem):
                detail = layer(detail)
                if (stride := 2 * 2**index) in self.strides:
                    resized = interpolate(upsampled, detail.shape[2:], mode="bilinear")
                    # GroupNorm returns fp32 under autocast, and NCHW on a GPU.
                    resized = resized.to(detail.dtype, memory_format=torch.channels_last)
                    outputs[stride] = torch.cat([resized, detail], dim=1)
        return tuple(outputs[stride] for stride in self.strides)


def _normalize_tokens(map_: Tensor) -> Tensor:
    """LayerNorm over the channels of (N, C, H, W), without weights; the result is channels-last.

    The weights of a ViT's final norm suit its last block only. On DINOv2's earlier blocks they give
    a few channels 300 times the median variance, and those then dominate the neck's input.
    """
    return layer_norm(map_.permute(0, 2, 3, 1), map_.shape[1:2], eps=1e-6).permute(0, 3, 1, 2)


def _build_stem_layer(in_channels: int, out_channels: int) -> nn.Module:
    conv = nn.Conv2d(in_channels, out_channels, 3, stride=2, padding=1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(out_channels), nn.ReLU(inplace=True))


def use_exportable_positions(vit: Any) -> Any:
    """Make timm's `vit` resize its position embedding in a form that exports: no antialiasing."""
    from timm.models import VisionTransformer

    if type(vit) is VisionTransformer and vit.pos_embed is not None:
        vars(vit)["_pos_embed"] = functools.partial(_add_positions, vit)
    return vit


def _add_positions(vit: Any, patches: Tensor) -> Tensor:
    """From (N, H, W, C) patches to the tokens that enter the first block."""
    prefix_count = 0 if vit.no_embed_class else vit.num_prefix_tokens
    grid = vit.pos_embed[:, prefix_count:].unflatten(1, vit.patch_embed.grid_size)
    grid = interpolate(grid.permute(0, 3, 1, 2), patches.shape[1:3], mode="bicubic")
    tokens = (patches + grid.permute(0, 2, 3, 1)).flatten(1, 2)
    prefixes = [token for token in (vit.cls_token, vit.reg_token) if token is not None]
    if not prefixes:
        return tokens
    prefix = torch.cat(prefixes, dim=1) + (vit.pos_embed[:, :prefix_count] if prefix_count else 0)
    return torch.cat([prefix.expand(tokens.shape[0], -1, -1), tokens], dim=1)
