"""The feature pyramid."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from mmcv.cnn import ConvModule
from mmdet.registry import MODELS
from mmengine.model import BaseModule
from torch import Tensor, nn
from torch.nn.functional import interpolate, relu

from fcos_ext.errors import UserError


@MODELS.register_module()
class FCOSFPN(BaseModule):
    """FPN with P6 and P7 made from P5, from C5, or left out. Its keys are those of mmdet's `FPN`.

    Args:
        in_channels: of the backbone's maps, finest first.
        out_channels: of each returned map: one for each used input, then any P6 and P7.
        start_level: the index of the first input to use.
        p6_from: the map that P6 is made from. None leaves out P6 and P7.
        norm_cfg: a norm after each convolution up to P5, and a ReLU on those levels' outputs.
    """

    def __init__(
        self,
        *,
        in_channels: Sequence[int],
        out_channels: int = 256,
        start_level: int = 0,
        p6_from: Literal["P5", "C5"] | None = "P5",
        norm_cfg: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        if p6_from not in ("P5", "C5", None):
            raise UserError(f"The neck's p6_from is {p6_from!r}; it takes 'P5', 'C5' or None.")
        self.in_channels = list(in_channels)
        self.start_level = start_level
        self.p6_from = p6_from

        def build_conv(channels: int, size: int, stride: int = 1) -> ConvModule:
            norm = dict(norm_cfg) if norm_cfg and stride == 1 else None
            activation = dict(type="ReLU") if norm and size > 1 else None
            options = dict(norm_cfg=norm, act_cfg=activation)
            return ConvModule(channels, out_channels, size, stride, size // 2, **options)

        used = self.in_channels[start_level:]
        self.lateral_convs = nn.ModuleList(build_conv(channels, 1) for channels in used)
        self.fpn_convs = nn.ModuleList(build_conv(out_channels, 3) for _ in used)
        if p6_from is not None:
            p6_channels = out_channels if p6_from == "P5" else used[-1]
            self.fpn_convs.extend(
                [build_conv(p6_channels, 3, stride=2), build_conv(out_channels, 3, stride=2)]
            )
        self.init_weights()

    def init_weights(self) -> None:
        for layer in (*self.lateral_convs, *self.fpn_convs):
            nn.init.kaiming_uniform_(layer.conv.weight, a=1)
            if layer.conv.bias is not None:
                nn.init.zeros_(layer.conv.bias)

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, ...]:
        channel_counts = [feature.shape[1] for feature in features]
        if channel_counts != self.in_channels:
            raise UserError(
                f"The backbone gives maps of {channel_counts} channels, "
                f"but model.neck.in_channels is {self.in_channels}."
            )
        used = features[self.start_level :]
        merged = [conv(feature) for conv, feature in zip(self.lateral_convs, used, strict=True)]
        for level in reversed(range(len(merged) - 1)):
            coarser = interpolate(merged[level + 1], size=merged[level].shape[-2:], mode="nearest")
            merged[level] = merged[level] + coarser
        pyramid = [self.fpn_convs[level](feature) for level, feature in enumerate(merged)]
        if self.p6_from is not None:
            p6 = self.fpn_convs[-2](pyramid[-1] if self.p6_from == "P5" else used[-1])
            pyramid += [p6, self.fpn_convs[-1](relu(p6))]
        return tuple(pyramid)
