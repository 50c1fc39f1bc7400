"""Running exported models."""

import functools
import os
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from fcos_ext.compat.telemetry import import_without_telemetry
from fcos_ext.deploy.metadata import METADATA_KEY, NMS_IOU_INPUT, Metadata
from fcos_ext.errors import UserError


class OnnxBackend:
    """An export on ONNX Runtime.

    Args:
        content: the `.onnx` file's bytes.
        source: names the model in errors.
        device: "cpu" or "cuda[:N]"; by default a GPU, if the runtime supports one.
        nms_iou: replaces the IoU threshold of the graph's NMS.
    """

    batch_pixel_count = 0  # the graph takes one image

    def __init__(
        self,
        content: bytes,
        source: object,
        device: str | None = None,
        nms_iou: float | None = None,
    ) -> None:
        runtime = import_without_telemetry("onnxruntime", "onnx")
        has_gpu = "CUDAExecutionProvider" in runtime.get_available_providers()
        device_type, _, index = (device or ("cuda" if has_gpu else "cpu")).partition(":")
        if device_type != "cpu" and not (device_type == "cuda" and has_gpu):
            raise UserError(f"This ONNX Runtime has no device {device}. onnxruntime-gpu has cuda.")
        gpu = (
            [("CUDAExecutionProvider", {"device_id": index or "0"})]
            if device_type == "cuda"
            else []
        )
        options = runtime.SessionOptions()
        options.log_severity_level = 4
        # An ONNX file can name other files as its weights. None is ever read.
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", os.devnull
        )
        try:
            self._session = runtime.InferenceSession(
                content, options, [*gpu, "CPUExecutionProvider"]
            )
        except Exception as error:  # its errors share no base
            raise UserError(
                f"{source} is truncated, damaged or not an ONNX model: {error}"
            ) from None
        stored = self._session.get_modelmeta().custom_metadata_map
        self.metadata = Metadata.from_json(stored.get(METADATA_KEY), source)
        self._feed = {} if nms_iou is None else {NMS_IOU_INPUT: np.array([nms_iou], np.float32)}
        if self._feed and not self._session.get_overridable_initializers():
            raise UserError(f"{source} has a fixed NMS threshold. Export it again to set nms_iou.")

    def detect_batch(
        self, images: list[np.ndarray], min_score: float = 0.0
    ) -> Sequence[Sequence[np.ndarray]]:
        """See `Backend.detect_batch` for `images` and `min_score`."""
        return [self._session.run(None, {"image": image, **self._feed}) for image in images]


@functools.cache
def _get_core() -> Any:
    """Return the process-wide openvino.Core.

    Each Core installs an alternate signal stack. Destroying two out of order makes the next signal
    a segmentation fault.
    """
    return import_without_telemetry("openvino", "openvino").Core()


def read_openvino(xml: bytes, weights: bytes, source: object) -> Any:
    """Return the `openvino.Model` of the files `xml` and `weights`. `source` names it in errors."""
    core = _get_core()
    try:
        return core.read_model(xml, weights)
    except RuntimeError as error:
        reason = str(error).strip().splitlines()[-1]
        raise UserError(
            f"{source} is truncated, damaged or not an OpenVINO model: {reason}"
        ) from None


class OpenVinoBackend:
    """An export on OpenVINO.

    Args:
        model: from `read_openvino`.
        source: names the model in errors.
        device: an OpenVINO device name, such as "GPU" or "AUTO"; by default the CPU.
        precision: "auto" or "fp32".
        nms_iou: replaces the IoU threshold of the graph's NMS.
    """

    batch_pixel_count = 0  # the graph takes one image

    def __init__(
        self,
        model: Any,
        source: object,
        device: str | None = None,
        precision: str = "auto",
        nms_iou: float | None = None,
    ) -> None:
        core, keys = _get_core(), [METADATA_KEY]
        stored = model.get_rt_info(keys).astype(str) if model.has_rt_info(keys) else None
        self.metadata = Metadata.from_json(stored, source)
        if nms_iou is not None:
            opset = import_without_telemetry("openvino.opset13", "openvino")
            for node in model.get_ops():
                if node.get_type_name() == "NonMaxSuppression":
                    node.input(3).replace_source_output(
                        opset.constant(np.float32(nms_iou)).output(0)
                    )
        settings = {"PERFORMANCE_HINT": "LATENCY"}
        if precision == "fp32":  # unlike a precision hint, virtual devices such as AUTO take this
            settings["EXECUTION_MODE_HINT"] = "ACCURACY"
        try:
            self._compiled = core.compile_model(model, (device or "cpu").upper(), settings)
        except RuntimeError as error:
            raise UserError(
                f"OpenVINO can't run {source} on the device {device or 'CPU'}. Its devices are "
                f"{[*core.available_devices, 'AUTO']}: {str(error).strip().splitlines()[-1]}"
            ) from None
        self._per_thread = threading.local()

    def detect_batch(
        self, images: list[np.ndarray], min_score: float = 0.0
    ) -> Sequence[Sequence[np.ndarray]]:
        """See `Backend.detect_batch` for `images` and `min_score`."""
        if not hasattr(self._per_thread, "request"):
            self._per_thread.request = self._compiled.create_infer_request()
        return [self._per_thread.request.infer([image]).to_tuple() for image in images]
