"""A stack of convolutions that all levels share."""

from collections.abc import Mapping
from typing import Any

from mmcv.cnn import build_conv_layer, build_norm_layer
from torch import Tensor, nn
from torch.nn.modules.batchnorm import _BatchNorm


class TowerLayer(nn.Module):
    """3x3 conv, norm, ReLU. A norm that keeps statistics is made once for each level."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        *,
        norm_cfg: Mapping[str, Any] | None,
        num_levels: int,
        deformable: bool,
    ) -> None:
        super().__init__()
        conv_cfg = dict(type="DCNv2" if deformable else "Conv2d")
        self.conv = build_conv_layer(conv_cfg, in_channels, out_channels, 3, padding=1, bias=True)
        self.level_norms: nn.ModuleList | None = None
        self.gn: nn.Module = nn.Identity()  # the name that mmdet's checkpoints use
        if norm_cfg is not None:
            norms = [build_norm_layer(dict(norm_cfg), out_channels)[1] for _ in range(num_levels)]
            if isinstance(norms[0], _BatchNorm):
                self.level_norms = nn.ModuleList(norms)
            else:
                self.gn = norms[0]

    def forward(self, x: Tensor, level: int) -> Tensor:
        norm = self.gn if self.level_norms is None else self.level_norms[level]
        return norm(self.conv(x)).relu_()


class Tower(nn.ModuleList):
    def __init__(
        self,
        in_channels: int,
        channels: int,
        *,
        depth: int,
        norm_cfg: Mapping[str, Any] | None,
        num_levels: int,
        dcn_on_last_conv: bool,
    ) -> None:
        super().__init__(
            TowerLayer(
                channels if index else in_channels,
                channels,
                norm_cfg=norm_cfg,
                num_levels=num_levels,
                deformable=dcn_on_last_conv and index == depth - 1,
            )
            for index in range(depth)
        )
        self.is_batch_independent = all(layer.level_norms is None for layer in self)

    def forward(self, x: Tensor, level: int) -> Tensor:
        for layer in self:
            x = layer(x, level)
        return x
