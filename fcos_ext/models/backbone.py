"""timm's networks as backbones, and the stages of any backbone."""

import functools
import inspect
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import torch
from mmdet.registry import MODELS
from mmengine.model import BaseModule
from torch import Tensor, nn
from torch.nn.modules.batchnorm import _BatchNorm

from fcos_ext.checkpoints.torch_file import read_state_dict
from fcos_ext.errors import UserError
from fcos_ext.models.vit_adapter import PATCH_SIZE, use_exportable_positions

_VIT_ADAPTER = MappingProxyType(dict(type="ViTAdapter"))
# Constructor arguments with which timm's transformers take any input size.
_ANY_SIZE_OPTIONS = dict(dynamic_img_size=True, dynamic_img_pad=True, strict_img_size=False)


class Stage(NamedTuple):
    """The stem, a stage of a hierarchical network, or a block of a plain ViT."""

    stride: int
    modules: list[nn.Module]
    parameters: list[nn.Parameter]


@MODELS.register_module()
class TimmBackbone(BaseModule):
    """A timm model by name: a convolutional network, a hierarchical transformer or a plain ViT.

    Building downloads nothing. The weights are fetched by `init_weights`, which runs only when
    training starts without a checkpoint.

    Args:
        name: timm's.
        strides: of the maps to return.
        pretrained: True for timm's weights, the path of a local copy, or False.
        frozen_stride: layers up to the map of this stride don't train; 4 is a ResNet's stem and
            first stage, and 0 freezes nothing.
        frozen_stages: as in mmdet, the stem and this many stages or ViT blocks don't train either.
        frozen_norm: BatchNorm keeps its pretrained statistics and weights.
        sync_norm: BatchNorm that trains shares its statistics between GPUs.
        drop_unused: leave out the layers after the last of `strides`.
        drop_path_rate: timm's stochastic depth.
        adapter: makes the maps of `strides` from the single-scale maps of a plain ViT.
    """

    def __init__(
        self,
        *,
        name: str,
        strides: Sequence[int] = (8, 16, 32),
        pretrained: bool | str = True,
        frozen_stride: int = 4,
        frozen_stages: int = -1,
        frozen_norm: bool = True,
        sync_norm: bool = False,
        drop_unused: bool = False,
        drop_path_rate: float = 0.0,
        adapter: Mapping[str, Any] = _VIT_ADAPTER,
    ) -> None:
        import timm  # here, because it takes a second and the paper's models don't need it

        super().__init__()
        self.name, self.pretrained = name, pretrained
        options, features = describe_timm_model(name)
        self._options = dict(options)
        if drop_path_rate:
            self._options["drop_path_rate"] = drop_path_rate
        self.adapter: Any = None
        if is_plain_vit(name):
            self._options.update(patch_size=PATCH_SIZE, num_classes=0)
            self.body: Any = use_exportable_positions(timm.create_model(name, **self._options))
            # DDP rejects unused parameters.
            self.body.norm = self.body.fc_norm = self.body.attn_pool = None
            shape = dict(embed_dim=features[-1]["num_chs"], depth=len(self.body.blocks))
            self.adapter = MODELS.build(dict(adapter, strides=strides, **shape))
            self.out_channels = self.adapter.out_channels
        else:
            available = [feature["reduction"] for feature in features]
            if not set(strides) <= set(available):
                raise UserError(f"{name} has maps of strides {available}, not {list(strides)}.")
            last_with_stride = {stride: index for index, stride in enumerate(available)}
            self.indices = [last_with_stride[stride] for stride in strides]
            used = features[: max(self.indices) + 1] if drop_unused else features
            self._options["features_only"] = True
            out_indices = [feature["index"] for feature in used]
            self.body = timm.create_model(name, out_indices=out_indices, **self._options)
            self.out_channels = [features[index]["num_chs"] for index in self.indices]
        if sync_norm and not frozen_norm:
            self.body = timm.layers.convert_sync_batchnorm(self.body)
        self.mean = [255 * value for value in self.body.pretrained_cfg["mean"]]
        self.std = [255 * value for value in self.body.pretrained_cfg["std"]]

        self._frozen: list[nn.Module] = []
        stages = self.list_stages()
        if frozen_stages >= len(stages):
            raise UserError(
                f"model.backbone.frozen_stages is {frozen_stages}, but {name} has "
                f"{len(stages) - 1} stages. Lower it, or choose the model with --backbone, which "
                "also sets its learning rates."
            )
        for index, stage in enumerate(stages):
            if stage.stride <= frozen_stride or index <= frozen_stages:
                self._frozen += stage.modules
                for parameter in stage.parameters:
                    parameter.requires_grad_(False)
        if frozen_norm:
            norms = [module for module in self.body.modules() if isinstance(module, _BatchNorm)]
            self._frozen += [norm.requires_grad_(False) for norm in norms]

    def list_stages(self) -> list[Stage]:
        """Return the stem, then each stage or block. The adapter is in none of them."""
        if self.adapter is not None:
            blocks = [_create_stage(PATCH_SIZE, [block]) for block in self.body.blocks]
            embedding = _create_stage(PATCH_SIZE, [self.body.patch_embed])
            embedding.parameters.extend(self.body.parameters(recurse=False))
            return [embedding, *blocks]
        # timm flattens "stages.0" to "stages_0" in some families.
        leaves = [
            (f"{name.replace('.', '_')}_", module)
            for name, module in self.body.named_modules()
            if name and (not any(module.children()) or any(True for _ in module.parameters(False)))
        ]
        stages, start = [], 0
        ends = {info["reduction"]: info["module"] for info in self.body.feature_info.get_dicts()}
        for stride, end_name in ends.items():
            prefix = f"{end_name.replace('.', '_')}_"
            within = [index for index, (name, _) in enumerate(leaves) if name.startswith(prefix)]
            end = max(within, default=start - 1) + 1
            stages.append(_create_stage(stride, [module for _, module in leaves[start:end]]))
            start = end
        return stages

    def init_weights(self) -> None:
        """Load the pretrained weights."""
        import timm

        if not self.pretrained:
            return
        is_local, overlay = isinstance(self.pretrained, str), None
        try:
            if is_local:
                overlay = dict(state_dict=read_state_dict(str(self.pretrained)), custom_load=False)
            source = timm.create_model(
                self.name, pretrained=True, pretrained_cfg_overlay=overlay, **self._options
            )
        except Exception as error:  # the hub client's and timm's errors share no base
            location = self.pretrained if is_local else f"huggingface.co/timm/{self.name}"
            raise UserError(
                f"Could not get the pretrained weights of {self.name} from {location}: {error}\n"
                "To use a local copy, add: --cfg-options model.backbone.pretrained=FILE"
            ) from None
        weights = source.state_dict()
        self.body.load_state_dict({key: weights[key] for key in self.body.state_dict()})

    def train(self, mode: bool = True) -> TimmBackbone:
        super().train(mode)
        for module in self._frozen:
            module.eval()
        return self

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        if self.adapter is not None:
            maps = self.body.forward_intermediates(
                images, self.adapter.block_indices, norm=False, intermediates_only=True
            )
            return self.adapter(images, maps)
        maps = self.body(images)
        if getattr(self.body, "output_fmt", None) == "NHWC":
            maps = [map_.permute(0, 3, 1, 2) for map_ in maps]
        return tuple(maps[index] for index in self.indices)


@functools.cache
def describe_timm_model(name: str) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Return the options with which timm's model `name` takes any size, and its feature maps."""
    import timm

    if ":" in name or not timm.is_model(name):  # "hf-hub:" would download while building
        raise UserError(f"timm has no model named {name!r}; see timm.list_models().")
    try:
        with torch.device("meta"):
            model, extractor = (timm.create_model(name, features_only=on) for on in (False, True))
    except RuntimeError as error:
        raise UserError(f"timm can't make a backbone of {name!r}: {error}") from None
    accepted = inspect.signature(type(model)).parameters
    options = {key: value for key, value in _ANY_SIZE_OPTIONS.items() if key in accepted}
    if model.pretrained_cfg.get("fixed_input_size") and not options:  # type: ignore[operator,union-attr]
        raise UserError(f"{name} takes images of one size only, so it can't be a backbone.")
    info: Any = extractor.feature_info
    pairs = zip(info.get_dicts(), info.out_indices, strict=True)
    return options, [{**feature, "index": index} for feature, index in pairs]


def is_plain_vit(name: str) -> bool:
    """Return whether timm's model `name` is a transformer whose maps all have one stride."""
    options, features = describe_timm_model(name)
    return "dynamic_img_size" in options and len({info["reduction"] for info in features}) == 1


def list_stages(backbone: nn.Module) -> list[Stage]:
    """Return the stem of `backbone`, then its stages.

    Outside timm, each child that has children with parameters counts as a stage that halves the
    resolution, as in mmdet's ResNet.
    """
    if isinstance(backbone, TimmBackbone):
        return backbone.list_stages()
    groups: list[list[nn.Module]] = [[]]
    for name, child in backbone.named_children():
        if "stem" in name or not _create_stage(0, list(child.children())).parameters:
            groups[-1].append(child)
        else:
            groups.append([child])
    return [_create_stage(2 * 2**index, group) for index, group in enumerate(groups)]


def _create_stage(stride: int, modules: list[nn.Module]) -> Stage:
    return Stage(stride, modules, list(nn.ModuleList(modules).parameters()))
