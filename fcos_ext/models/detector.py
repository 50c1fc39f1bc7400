"""mmdet's single-stage detector, on the fast path."""

import itertools
import math
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import torch
from mmdet.models.data_preprocessors import DetDataPreprocessor
from mmdet.models.detectors import SingleStageDetector
from mmdet.models.utils import unpack_gt_instances
from mmdet.registry import MODELS
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from torch import Tensor, nn

from fcos_ext.errors import UserError
from fcos_ext.kernels.compilation import call_compiled
from fcos_ext.kernels.cuda_graphs import GraphCache
from fcos_ext.kernels.precision import get_fastest_dtype
from fcos_ext.models.backbone import TimmBackbone
from fcos_ext.models.fast_convs import fold_norms_together, optimize_convs
from fcos_ext.models.flip_aware_conv import get_flip_mask, select_filters
from fcos_ext.models.head import ImprovedFCOSHead
from fcos_ext.models.overrides import has_hooks, is_overridden
from fcos_ext.models.preprocessor import FastDataPreprocessor
from fcos_ext.models.tiling import predict_tiled
from fcos_ext.ops.decode import Detections, concatenate_detections, split_detections

_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16}
# In testing. Larger batches would cost memory and gain no speed.
_MAX_CPU_BATCH_PIXELS, _MAX_GPU_BATCH_PIXELS = 1_500_000, 10_000_000
# A CUDA graph replays kernels, not Python. These modules neither synchronize nor keep host state.
_CAPTURABLE_MODULES = (
    *("fcos_ext.", "torch.nn.", "mmcv.cnn.bricks.", "timm.layers.", "timm.models._features"),
    *("mmdet.models.backbones.resne", "mmdet.models.layers.res_layer", "mmdet.models.necks.fpn"),
    *("timm.models.resnet", "timm.models.vision_transformer"),
)


@MODELS.register_module()
class FCOSDetector(SingleStageDetector):
    """Backbone, neck and head. The speed settings live here so that every launcher gets them.

    Args:
        backbone: a `TimmBackbone` brings its own input normalization and the neck's `in_channels`.
        neck: as in mmdet.
        bbox_head: as in mmdet.
        data_preprocessor: as in mmdet.
        train_cfg: passed to the head.
        test_cfg: passed to the head.
        init_cfg: as in mmengine.
        fast_path: channels-last, `fast_convs`, and the convolutions in `precision`.
            False is plain fp32 NCHW.
        precision: "auto" is the fastest format that the device computes natively.
        cuda_graphs: on a GPU, replay the network's training passes as CUDA graphs. A network with
            hooks, SyncBN, DCN, gradient checkpointing or modules of your own runs without them.
        compile: run the network and the loss through `torch.compile` in training.
    """

    def __init__(
        self,
        *,
        backbone: Mapping[str, Any],
        neck: Mapping[str, Any],
        bbox_head: Mapping[str, Any],
        data_preprocessor: Mapping[str, Any] | None = None,
        train_cfg: Mapping[str, Any] | None = None,
        test_cfg: Mapping[str, Any] | None = None,
        init_cfg: Mapping[str, Any] | None = None,
        fast_path: bool = True,
        precision: Literal["auto", "fp32", "bf16"] = "auto",
        cuda_graphs: bool = False,
        compile: bool = False,
    ) -> None:
        if precision not in ("auto", *_DTYPES):
            raise UserError(f"precision is {precision!r}; it takes 'auto', 'fp32' or 'bf16'.")
        built = MODELS.build(backbone)
        if isinstance(built, TimmBackbone):
            if isinstance(neck, Mapping):
                neck = {**neck, "in_channels": built.out_channels}
            data_preprocessor = {
                **(data_preprocessor or dict(type="DetDataPreprocessor", pad_size_divisor=32)),
                **dict(mean=built.mean, std=built.std, bgr_to_rgb=True),
            }
        super().__init__(
            dict(type=lambda: built),
            neck,
            bbox_head,
            train_cfg,
            test_cfg,
            data_preprocessor,
            init_cfg,
        )
        self.fast_path, self.precision = fast_path, precision
        self.is_compiled = self.bbox_head.is_compiled = compile
        self.graph_cache = GraphCache() if fast_path and cuda_graphs else None
        self._foldable_pairs = optimize_convs(self) if fast_path else []
        if fast_path and type(self.data_preprocessor) is DetDataPreprocessor:
            self.data_preprocessor.__class__ = FastDataPreprocessor

    def train(self, mode: bool = True) -> FCOSDetector:
        if mode and self.is_compiled and not any(map(shutil.which, ("cc", "gcc", "clang"))):
            raise UserError("model.compile=True needs a C compiler, and none is on the PATH.")
        return super().train(mode)

    def get_compute_dtype(self, device: torch.device) -> torch.dtype:
        """Return the format that the convolutions run in on `device`."""
        if not self.fast_path:
            return torch.float32
        return _DTYPES.get(self.precision) or get_fastest_dtype(device)

    def forward(
        self, inputs: Tensor, data_samples: list[DetDataSample] | None = None, mode: str = "tensor"
    ) -> Any:
        dtype = self.get_compute_dtype(inputs.device)
        is_mixed = dtype != torch.float32
        with torch.autocast(inputs.device.type, dtype if is_mixed else None, enabled=is_mixed):
            return super().forward(inputs, data_samples, mode)

    def extract_feat(self, batch_inputs: Tensor) -> tuple[Tensor, ...]:
        if self.fast_path:
            batch_inputs = batch_inputs.contiguous(memory_format=torch.channels_last)
        if torch.compiler.is_compiling():  # the compiler fuses each fold into its weight's cast
            return super().extract_feat(batch_inputs)
        with fold_norms_together(self._foldable_pairs):
            return super().extract_feat(batch_inputs)

    def loss(self, batch_inputs: Tensor, batch_data_samples: list[DetDataSample]) -> Any:
        head = self.bbox_head
        if not self.training or is_overridden(head, ImprovedFCOSHead, "loss"):
            return super().loss(batch_inputs, batch_data_samples)
        modules = self._list_capturable_modules(batch_inputs)
        if not modules and not self.is_compiled:
            return super().loss(batch_inputs, batch_data_samples)

        gt_instances, ignored_instances, metas = unpack_gt_instances(batch_data_samples)
        inputs = batch_inputs, get_flip_mask(metas, batch_inputs.device)
        if modules and self.graph_cache is not None:
            outputs = self.graph_cache.run_function(self._run_network, modules, *inputs)
        else:
            outputs = self._run_network(*inputs)
        return head.loss_by_feat(*outputs, gt_instances, metas, ignored_instances)

    def _run_network(self, images: Tensor, is_flipped: Tensor) -> tuple[Any, ...]:
        with select_filters(self.bbox_head.conv_cls, is_flipped):
            if not self.is_compiled:
                return self._forward(images)
            return call_compiled(SingleStageDetector._forward, self, images)

    def _list_capturable_modules(self, images: Tensor) -> list[nn.Module]:
        """All modules, if a CUDA graph can replay the network on `images`; else none."""
        if self.graph_cache is None or not images.is_cuda or images.requires_grad:
            return []
        outside = {*self.bbox_head.loss_bbox.modules(), *self.data_preprocessor.modules()}
        modules = [module for module in self.modules() if module not in outside]
        can_capture = torch.is_grad_enabled() and not torch.is_anomaly_enabled()
        return modules if can_capture and all(map(_is_capturable, modules)) else []

    def test_step(self, data: Any) -> list[DetDataSample]:
        """Predict on a loader's batch `data`, and return its samples with detections on the CPU."""
        images, samples = data["inputs"], data["data_samples"]
        if samples[0].get("tiling"):
            return [
                predict_tiled(self.test_step, *pair) for pair in zip(images, samples, strict=True)
            ]
        if not isinstance(self.data_preprocessor, FastDataPreprocessor):
            return super().test_step(data)
        shapes = list(map(self.data_preprocessor.get_pad_shape, images))
        results: dict[int, DetDataSample] = {}
        for indices in _group_by_shape(shapes, self.data_preprocessor.device):
            batch = dict(
                inputs=[images[index] for index in indices],
                data_samples=[samples[index] for index in indices],
            )
            results.update(zip(indices, super().test_step(batch), strict=True))
        ordered = [results[index] for index in range(len(samples))]
        _move_detections_to_host(ordered)
        return ordered

    val_step = test_step

    def predict(
        self, batch_inputs: Tensor, batch_data_samples: list[DetDataSample], rescale: bool = True
    ) -> list[DetDataSample]:
        """Each size is a separate batch: GroupNorm would see the padding that other images add."""
        full_shape = batch_inputs.shape[2:]
        shapes = [tuple(sample.get("pad_shape", full_shape)[:2]) for sample in batch_data_samples]
        for indices in _group_by_shape(shapes, batch_inputs.device):
            height, width = shapes[indices[0]]
            inputs = batch_inputs if len(indices) == len(shapes) else batch_inputs[indices]
            inputs = inputs[..., :height, :width]
            samples = [batch_data_samples[index] for index in indices]
            for sample in samples:
                sample.set_metainfo({"batch_input_shape": tuple(inputs.shape[2:])})
            super().predict(inputs, samples, rescale)
        return batch_data_samples


def _group_by_shape(shapes: Sequence[tuple[int, ...]], device: torch.device) -> list[list[int]]:
    """Batches of indices into `shapes`, each of one shape."""
    max_pixels = _MAX_CPU_BATCH_PIXELS if device.type == "cpu" else _MAX_GPU_BATCH_PIXELS
    groups = defaultdict(list)
    for index, shape in enumerate(shapes):
        groups[shape].append(index)
    return [
        list(batch)
        for shape, indices in groups.items()
        for batch in itertools.batched(
            indices, max(max_pixels // math.prod(shape), 1), strict=False
        )
    ]


def _move_detections_to_host(samples: Sequence[DetDataSample]) -> None:
    """With one transfer for the batch. Further fields of a subclass's results stay as they are."""
    instances: list[InstanceData] = [sample.pred_instances for sample in samples]
    if instances[0].scores.is_cpu or {*instances[0].keys()} != {"bboxes", "scores", "labels"}:
        return
    parts = [Detections(part.bboxes, part.scores, part.labels) for part in instances]
    rows = torch.column_stack(concatenate_detections(parts)).cpu()
    on_host = Detections(rows[:, :4].contiguous(), rows[:, 4].contiguous(), rows[:, 5].long())
    for part, moved in zip(
        instances, split_detections(on_host, [*map(len, instances)]), strict=True
    ):
        part.bboxes, part.scores, part.labels = moved


def _is_capturable(module: nn.Module) -> bool:
    # Not `hasattr`: this runs for each module in each step, and a miss raises an exception.
    attributes = vars(module)
    return (
        type(module).__module__.startswith(_CAPTURABLE_MODULES)
        and not (has_hooks(module) or "forward" in attributes)
        and not (isinstance(module, nn.SyncBatchNorm) or "conv_offset" in module._modules)
        and not (attributes.get("with_cp") or attributes.get("grad_checkpointing"))
    )
