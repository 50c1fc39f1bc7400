"""The head. Shape letters are explained in `fcos_ext.ops`."""

import math
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal

import torch
from mmcv.cnn import Scale
from mmdet.models.utils import unpack_gt_instances
from mmdet.registry import MODELS
from mmdet.structures import DetDataSample
from mmengine.model import BaseModule
from mmengine.structures import InstanceData
from torch import Tensor, nn

from fcos_ext.errors import UserError
from fcos_ext.models.assigner import FCOSAssigner, build_assigner
from fcos_ext.models.criterion import Criterion, pad_ground_truth
from fcos_ext.models.decoder import Decoder
from fcos_ext.models.fast_convs import is_plain_conv
from fcos_ext.models.flip_aware_conv import FlipAwareConv, get_flip_mask, select_filters
from fcos_ext.models.overrides import is_overridden
from fcos_ext.models.tower import Tower
from fcos_ext.ops.decode import Score, compute_logit
from fcos_ext.ops.locations import count_points, get_levels

Options = Mapping[str, Any]
Outputs = tuple[list[Tensor], list[Tensor], list[Tensor] | None]
# From a level's index and class logits to a mask of the images that need that level's boxes.
NeedsBoxes = Callable[[int, Tensor], Tensor]

_CLASS_PRIOR = 0.01
_GROUP_NORM = MappingProxyType(dict(type="GN", num_groups=32))
_PAPER_ASSIGNER = MappingProxyType(dict(type="FCOSAssigner"))
_PAPER_BOX_LOSS = MappingProxyType(dict(type="FCOSGIoULoss", k=1.0))
# Methods of mmdet's FCOSHead that this head never calls, and what to override in their place.
_UNCALLED_METHODS = dict(
    forward_single="forward",
    get_targets="loss_by_feat",
    _get_targets_single="loss_by_feat",
    centerness_target="loss_by_feat",
    _predict_by_feat_single="predict_by_feat",
    _bbox_post_process="predict_by_feat",
    _init_layers="__init__",
)


@MODELS.register_module()
class ImprovedFCOSHead(BaseModule):
    """The head of the journal paper, which its defaults follow. Its keys are those of `FCOSHead`.

    `loss` is `loss_by_feat` of `forward`, and `predict` is `predict_by_feat` of it.

    Args:
        num_classes: without background.
        in_channels: of the neck's maps.
        feat_channels: of the towers.
        stacked_convs: the depth of each tower.
        strides: of the neck's levels, finest first.
        norm_cfg: the towers' norm, or None.
        dcn_on_last_conv: make each tower's last convolution a DCNv2.
        quality: what the third output is trained on. None leaves it out. So does "joint", which
            trains each class logit on its box's IoU, by the quality focal loss.
        quality_tower: the tower that feeds the third output.
        distances: "strides" is ReLU(scale * x) in strides; "pixels" is exp(scale * x) in pixels.
        distance_bias: the initial bias of the distances. Above 0, no ReLU starts dead.
        score: sqrt(p * quality), or the bare product.
        assigner: `FCOSAssigner`, one of mmdet's such as `ATSSAssigner`, or your own.
        loss_bbox: a loss on xyxy boxes, with mmdet's signature.
        focal_alpha: the focal loss's weight of positives. `quality="joint"` has none.
        focal_gamma: the focal loss's exponent.
        flip_aware: train flipped images on a class layer of their own; see `FlipAwareConv`.
        train_cfg: its `assigner`, if given, replaces the one above.
        test_cfg: see `Decoder`.
    """

    def __init__(
        self,
        *,
        num_classes: int,
        in_channels: int = 256,
        feat_channels: int = 256,
        stacked_convs: int = 4,
        strides: Sequence[int] = (8, 16, 32, 64, 128),
        norm_cfg: Options | None = _GROUP_NORM,
        dcn_on_last_conv: bool = False,
        quality: Literal["centerness", "iou", "joint"] | None = "centerness",
        quality_tower: Literal["box", "class"] = "box",
        distances: Literal["strides", "pixels"] = "strides",
        distance_bias: float = 0.0,
        score: Score = "sqrt",
        assigner: Options = _PAPER_ASSIGNER,
        loss_bbox: Options = _PAPER_BOX_LOSS,
        focal_alpha: float = 0.25,
        focal_gamma: float = 2.0,
        flip_aware: bool = False,
        train_cfg: Options | None = None,
        test_cfg: Options | None = None,
    ) -> None:
        super().__init__()
        self._validate_subclass()
        self.num_classes = num_classes
        self.strides = tuple(strides)
        self.quality = _validate_choice("quality", quality, "centerness", "iou", "joint", None)
        self.quality_tower = _validate_choice("quality_tower", quality_tower, "box", "class")
        self.distances = _validate_choice("distances", distances, "strides", "pixels")
        self.distance_bias = distance_bias
        self.focal_alpha, self.focal_gamma = focal_alpha, focal_gamma
        self.assigner = build_assigner(assigner, train_cfg)
        self.loss_bbox = MODELS.build(dict(loss_bbox))
        self.score = _validate_choice("score", score, "sqrt", "product")
        self.train_cfg, self.test_cfg = train_cfg, dict(test_cfg or {})
        self.is_compiled = False  # FCOSDetector's `compile` sets it
        self.skips_levels = True  # see `forward`
        self.boxes_seen = 0
        self._matched_box_count: Tensor | int = 0

        self.cls_convs, self.reg_convs = (
            Tower(
                in_channels,
                feat_channels,
                depth=stacked_convs,
                norm_cfg=norm_cfg,
                num_levels=len(strides),
                dcn_on_last_conv=dcn_on_last_conv,
            )
            for _ in range(2)
        )
        class_layer = FlipAwareConv if flip_aware else nn.Conv2d
        self.conv_cls = class_layer(feat_channels, num_classes, 3, padding=1)
        self.conv_reg = nn.Conv2d(feat_channels, 4, 3, padding=1)
        has_quality = quality in ("centerness", "iou")
        self.conv_centerness = nn.Conv2d(feat_channels, 1, 3, padding=1) if has_quality else None
        self.scales = nn.ModuleList(Scale(1.0) for _ in strides)
        self.build_decoder()  # so that a mistake in test_cfg shows before training
        ImprovedFCOSHead.init_weights(self)  # a subclass's own layers don't exist yet

    @property
    def boxes_without_positive(self) -> int:
        """How many of `boxes_seen` no point was trained on. Reading it synchronizes a GPU."""
        return self.boxes_seen - int(self._matched_box_count)

    def init_weights(self) -> None:
        """N(0, 0.01) and zero biases, but for the class prior. A DCN gets Kaiming's weights."""
        convs = [layer.conv for layer in (*self.cls_convs, *self.reg_convs)]
        for conv in filter(None, (*convs, self.conv_cls, self.conv_reg, self.conv_centerness)):
            if hasattr(conv, "conv_offset"):
                nn.init.kaiming_uniform_(conv.weight, nonlinearity="relu")
                nn.init.zeros_(conv.get_parameter("bias"))
                conv = conv.conv_offset
            nn.init.normal_(conv.weight, std=0.01)
            nn.init.zeros_(conv.get_parameter("bias"))
        nn.init.constant_(self.conv_cls.get_parameter("bias"), compute_logit(_CLASS_PRIOR))
        nn.init.constant_(self.conv_reg.get_parameter("bias"), self.distance_bias)
        if isinstance(self.conv_cls, FlipAwareConv):
            self.conv_cls.reset_flipped_filters()

    def forward(self, x: Sequence[Tensor], needs_boxes: NeedsBoxes | None = None) -> Outputs:
        """From the neck's maps `x` to class logits, distances in strides and quality logits.

        Each is a list of NCHW maps by level. The box tower, nearly half of the head's work, skips
        the images that `needs_boxes` rejects; their distances and quality are then meaningless.
        """
        if len(x) != len(self.strides):
            raise UserError(
                f"The neck gives {len(x)} levels, but the head has "
                f"{len(self.strides)} strides: {list(self.strides)}."
            )
        scales = torch.stack([scale.get_parameter("scale") for scale in self.scales]).unbind()
        predict_boxes = self._fuse_box_layers()
        class_logits, distances, quality_logits = [], [], []
        for level, feature in enumerate(x):
            class_feature = self.cls_convs(feature, level)
            class_logits.append(self.conv_cls(class_feature))
            is_needed = None if needs_boxes is None else needs_boxes(level, class_logits[-1])
            if is_needed is None or is_needed.all():
                box_outputs = predict_boxes(self.reg_convs(feature, level)).float()
            else:
                box_outputs = feature.new_zeros(len(feature), 5, *feature.shape[2:]).float()
                if is_needed.any():
                    subset = predict_boxes(self.reg_convs(feature[is_needed], level)).float()
                    box_outputs[is_needed, : subset.shape[1]] = subset
            raw_distances, box_quality = box_outputs.split([4, box_outputs.shape[1] - 4], dim=1)
            scaled = scales[level] * raw_distances
            in_strides = self.distances == "strides"
            distances.append(scaled.relu() if in_strides else scaled.exp() / self.strides[level])
            if self.conv_centerness is not None and self.quality_tower == "class":
                box_quality = self.conv_centerness(class_feature)
            quality_logits.append(box_quality)
        return class_logits, distances, None if self.conv_centerness is None else quality_logits

    def _fuse_box_layers(self) -> Callable[[Tensor], Tensor]:
        """Return the function from the box tower's map to 4 raw distances and any quality logit."""
        if self.conv_centerness is None or self.quality_tower != "box":
            return self.conv_reg
        convs: list[Any] = [self.conv_reg, self.conv_centerness]
        if not all(is_plain_conv(conv) and conv.bias is not None for conv in convs):
            return lambda feature: torch.cat([conv(feature) for conv in convs], dim=1)
        weight, bias = torch.cat([c.weight for c in convs]), torch.cat([c.bias for c in convs])
        return lambda feature: torch.conv2d(feature, weight, bias, padding=1)

    def _can_skip_levels(self, x: Sequence[Tensor], consumer: str) -> bool:
        """Indexing images would synchronize a GPU, and change a BatchNorm's statistics."""
        return (
            self.skips_levels
            and x[0].is_cpu
            and self.reg_convs.is_batch_independent
            and not is_overridden(self, ImprovedFCOSHead, "forward", consumer)
        )

    def loss(
        self, x: Sequence[Tensor], batch_data_samples: Sequence[DetDataSample]
    ) -> dict[str, Tensor]:
        """Return the losses of the neck's maps `x` against `batch_data_samples`."""
        gt_instances, ignored_instances, metas = unpack_gt_instances(batch_data_samples)
        self._validate_strides(x, metas)
        options = {}
        if self._can_skip_levels(x, "loss_by_feat") and type(self.assigner) is FCOSAssigner:
            levels = get_levels(x, self.strides)
            assignment = self.assigner.assign_batch(pad_ground_truth(gt_instances).boxes, levels)
            is_positive = (assignment.gt_indices >= 0).split(count_points(levels), dim=1)
            # The coarsest level always runs, so that every parameter gets a gradient.
            options["needs_boxes"] = lambda level, _: (
                is_positive[level].any(1) | (level == len(levels) - 1)
            )
        with select_filters(self.conv_cls, get_flip_mask(metas, x[0].device)):
            outputs: Outputs = self(x, **options)
        return self.loss_by_feat(*outputs, gt_instances, metas, ignored_instances)

    def loss_by_feat(
        self,
        cls_scores: Sequence[Tensor],
        bbox_preds: Sequence[Tensor],
        centernesses: Sequence[Tensor] | None,
        batch_gt_instances: Sequence[InstanceData],
        batch_img_metas: Sequence[Options],
        batch_gt_instances_ignore: Sequence[InstanceData] | None = None,
    ) -> dict[str, Tensor]:
        """Return `loss_cls`, `loss_bbox` and, with a third output, `loss_centerness`.

        Args:
            cls_scores: `forward`'s class logits.
            bbox_preds: `forward`'s distances.
            centernesses: `forward`'s quality logits.
            batch_gt_instances: each image's `bboxes` and `labels`.
            batch_img_metas: each image's metainfo.
            batch_gt_instances_ignore: unused. Crowd regions are background, as for the authors.
        """
        self._validate_strides(cls_scores, batch_img_metas)
        criterion = Criterion(
            self.assigner,
            self.loss_bbox,
            self.strides,
            self.quality,
            self.focal_alpha,
            self.focal_gamma,
        )
        outputs = cls_scores, bbox_preds, centernesses
        losses, matched_count = criterion(
            outputs, batch_gt_instances, batch_img_metas, compiled=self.is_compiled
        )
        self.boxes_seen += sum(len(instances.bboxes) for instances in batch_gt_instances)
        self._matched_box_count = matched_count + self._matched_box_count
        return losses

    def build_decoder(self, cfg: Options | None = None) -> Decoder:
        """Build the decoder of `cfg`, or of the head's `test_cfg`."""
        # Without a third output the score is the class probability, with no square root.
        score: Score = "product" if self.conv_centerness is None else self.score
        return Decoder(self.strides, score, **(self.test_cfg if cfg is None else cfg))

    def predict(
        self,
        x: Sequence[Tensor],
        batch_data_samples: Sequence[DetDataSample],
        rescale: bool = False,
    ) -> list[InstanceData]:
        """Return `predict_by_feat` of the maps `x`, for `batch_data_samples` and `rescale`."""
        options = {}
        if self._can_skip_levels(x, "predict_by_feat"):
            options["needs_boxes"] = self.build_decoder().has_candidate
        metas = [sample.metainfo for sample in batch_data_samples]
        outputs: Outputs = self(x, **options)
        return self.predict_by_feat(*outputs, batch_img_metas=metas, rescale=rescale)

    def predict_by_feat(
        self,
        cls_scores: Sequence[Tensor],
        bbox_preds: Sequence[Tensor],
        score_factors: Sequence[Tensor] | None = None,
        batch_img_metas: Sequence[Options] = (),
        cfg: Options | None = None,
        rescale: bool = False,
        with_nms: bool = True,
    ) -> list[InstanceData]:
        """Return each image's `bboxes`, `scores` and `labels`.

        Args:
            cls_scores: `forward`'s class logits.
            bbox_preds: `forward`'s distances.
            score_factors: `forward`'s quality logits.
            batch_img_metas: each image's `img_shape` and, to rescale, `scale_factor`.
            cfg: replaces `test_cfg`.
            rescale: give boxes in the pixels of the original image.
            with_nms: False gives the candidates.
        """
        self._validate_strides(cls_scores, batch_img_metas)
        shapes = [meta["img_shape"][:2] for meta in batch_img_metas]
        batch = self.build_decoder(cfg)((cls_scores, bbox_preds, score_factors), shapes, with_nms)
        results = []
        for meta, (boxes, scores, labels) in zip(batch_img_metas, batch, strict=True):
            if rescale:
                factors = torch.tensor([*meta["scale_factor"][:2]] * 2, dtype=boxes.dtype)
                boxes = boxes / factors.to(boxes.device, non_blocking=True)
            results.append(InstanceData(bboxes=boxes, scores=scores, labels=labels))
        return results

    def _validate_subclass(self) -> None:
        for name, caller in _UNCALLED_METHODS.items():
            if hasattr(self, name) and not is_overridden(self, ImprovedFCOSHead, caller):
                raise UserError(
                    f"{type(self).__name__}.{name} would never run: ImprovedFCOSHead doesn't call "
                    f"it. Override {caller}."
                )

    def _validate_strides(self, maps: Sequence[Tensor], metas: Sequence[Options]) -> None:
        size = metas[0].get("batch_input_shape") if metas else None
        if size is None:
            return
        # Backbones round their maps up or down, and a few lose a border.
        matches = len(maps) == len(self.strides) and all(
            abs(side / stride - cells) < max(1, side / stride / 4)
            for map_, stride in zip(maps, self.strides, strict=True)
            for side, cells in zip(size, map_.shape[2:], strict=True)
        )
        if not matches:
            finest = 2 ** round(math.log2(size[1] / maps[0].shape[3]))
            raise UserError(
                f"The head's strides are {list(self.strides)}, but the neck's levels have strides "
                f"{[finest * 2**level for level in range(len(maps))]}: maps of "
                f"{[tuple(map_.shape[2:]) for map_ in maps]} for an input of {tuple(size)}."
            )


def _validate_choice(key: str, value: Any, *choices: Any) -> Any:
    if value not in choices:
        raise UserError(f"The head's {key} is {value!r}; it takes one of {list(choices)}.")
    return value
