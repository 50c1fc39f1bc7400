"""The graph that is exported: the model's own preprocessing, network and decode, traced."""

import contextlib
import copy
import io
import logging
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from typing import Any
from unittest import mock

import torch
from mmengine.model import ImgDataPreprocessor
from torch import Tensor, nn

from fcos_ext.compat.telemetry import import_without_telemetry
from fcos_ext.deploy.metadata import NMS_IOU_INPUT
from fcos_ext.errors import UserError
from fcos_ext.models import ImprovedFCOSHead
from fcos_ext.ops.locations import flatten_levels

OUTPUTS = ("boxes", "scores", "labels")
# Only for verification: the other outputs are empty for an image without detections.
CHECK_OUTPUT = "head_outputs"

_TRACE_TIMEOUT = 240  # seconds of CPU time


class ImageToBoxes(nn.Module):
    """From a resized uint8 (H, W, 3) RGB image to its final boxes, scores and labels.

    Args:
        model: a detector with an `ImprovedFCOSHead`. Its fast path is switched off.
    """

    def __init__(self, model: Any) -> None:
        super().__init__()
        head = getattr(model, "bbox_head", model)
        if not isinstance(head, ImprovedFCOSHead):
            raise UserError(f"{type(head).__name__} can't be exported, only ImprovedFCOSHead.")
        for name, module in model.named_modules():
            if any(base.__module__.startswith("mmcv.ops") for base in type(module).__mro__):
                module_type = "DCNv2" if hasattr(module, "conv_offset") else type(module).__name__
                raise UserError(
                    f"{module_type}, at {name}, can't be exported. Predict from the checkpoint."
                )
        self.model = model.to(memory_format=torch.contiguous_format)
        self.model.fast_path = False
        self.decoder = head.build_decoder()
        # The model's preprocessor takes BGR. This copy takes RGB, which saves two channel swaps.
        self.preprocessor = copy.deepcopy(model.data_preprocessor)
        self.preprocessor._channel_conversion = not self.preprocessor._channel_conversion

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        batch = {"inputs": image.permute(2, 0, 1)[None]}
        inputs = ImgDataPreprocessor.forward(self.preprocessor, batch)["inputs"]
        outputs = self.model.bbox_head(self.model.extract_feat(inputs))
        flat = torch.cat([flatten_levels(maps) for maps in outputs if maps is not None], dim=2)
        return *self.decoder(outputs, [image.shape[:2]])[0], flat


def trace_graph(graph: ImageToBoxes) -> Any:
    """Return `graph` as an `onnx.ModelProto` that takes any image size."""
    import_without_telemetry("onnxscript", "onnx")
    example = torch.zeros(417, 545, 3, dtype=torch.uint8)
    for name in ("torch.__trace", "torch.onnx", "torch.export", "onnxscript", "onnx_ir"):
        logging.getLogger(name).setLevel(logging.ERROR)
    try:
        with (
            warnings.catch_warnings(),
            contextlib.redirect_stderr(io.StringIO()),
            _use_static_same_padding(),
            _limit_cpu_time(_TRACE_TIMEOUT),
        ):
            warnings.simplefilter("ignore")
            program = torch.onnx.export(
                graph.eval(),
                (example,),
                dynamic_shapes=({0: "height", 1: "width"},),
                input_names=["image"],
                output_names=[*OUTPUTS, CHECK_OUTPUT],
                opset_version=18,
                dynamo=True,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().splitlines()[0]
        raise UserError(f"torch can't export this model: {cause}") from error
    assert program is not None
    model = program.model_proto
    for node in model.graph.node:  # the exporter records source paths on every node
        del node.metadata_props[:]
    return model


def expose_nms_iou(model: Any) -> Any:
    """Make the NMS threshold of the ONNX `model` an optional input in place, and return it."""
    onnx, graph = import_without_telemetry("onnx", "onnx"), model.graph
    (node,) = (node for node in graph.node if node.op_type == "NonMaxSuppression")
    constants = {tensor.name: tensor for tensor in graph.initializer}
    threshold = onnx.numpy_helper.to_array(constants[node.input[3]]).reshape(1)
    graph.initializer.append(onnx.numpy_helper.from_array(threshold, NMS_IOU_INPUT))
    graph.input.append(
        onnx.helper.make_tensor_value_info(NMS_IOU_INPUT, onnx.TensorProto.FLOAT, [1])
    )
    node.input[3] = NMS_IOU_INPUT
    return model


def _use_static_same_padding() -> contextlib.AbstractContextManager[Any]:
    """Make the "SAME" padding of timm's `tf_*` models independent of the input size.

    Their padding formula nests with every layer, and the tracer's symbolic shapes grow without
    bound. The padded input is a multiple of every stride, where the formula is a constant.
    """
    if "timm" not in sys.modules:
        return contextlib.nullcontext()

    def get_same_padding(size: int, kernel_size: int, stride: int, dilation: int) -> int:
        return max((kernel_size - 1) * dilation + 1 - stride, 0)

    return mock.patch("timm.layers.padding.get_same_padding", get_same_padding)


class _TraceTimeout(BaseException):
    """Not an Exception, which the exporter would catch to try its next strategy."""


@contextlib.contextmanager
def _limit_cpu_time(seconds: float) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread() or sys.platform == "win32":
        yield  # no signal handler can be set
        return

    def raise_timeout(*args: object) -> None:
        raise _TraceTimeout

    previous_handler = signal.signal(signal.SIGVTALRM, raise_timeout)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        yield
    except _TraceTimeout:
        raise UserError(
            f"torch did not finish tracing this model within {seconds} s of CPU time. "
            "Predict from the checkpoint, or train with another backbone."
        ) from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous_handler)
