"""Quantizing convolutions and linear layers to 8 bits. The decode stays in fp32."""

import logging
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from fcos_ext.compat.telemetry import import_without_telemetry
from fcos_ext.deploy.metadata import Metadata
from fcos_ext.formats.records import Split
from fcos_ext.images.decode import read_image
from fcos_ext.images.resize import fit_image

_CALIBRATION_IMAGE_COUNT = 100
# Quantizing a norm's input gains no speed. A quantizer before a Pad leaves the convolution after
# that Pad, which is the stem, in fp32.
_FLOAT_INPUT_TYPES = ["GroupNormalization", "MVN", "Multiply", "Pad"]


def load_calibration_images(split: Split, metadata: Metadata) -> list[np.ndarray]:
    """Return network inputs, as `metadata` describes them, from images spread over `split`."""
    count = min(len(split), _CALIBRATION_IMAGE_COUNT)
    rng, images = np.random.default_rng(0), []
    for index in np.linspace(0, len(split) - 1, count).astype(int):
        record = split[index]
        image = read_image(record.path, pixel_mapping=metadata.pixel_mapping)
        images.append(fit_image(image, metadata.scale))
        if tile_size := metadata.tile_size:  # also a tile, at an object if there is one
            corner = rng.choice(record.boxes)[:2] if len(record.boxes) else np.zeros(2)
            limits = np.maximum(np.subtract(image.shape[1::-1], tile_size), 0)
            x, y = np.clip(corner - tile_size / 2, 0, limits).astype(int)
            images.append(fit_image(image[y : y + tile_size, x : x + tile_size], metadata.scale))
    return images


def quantize_openvino(model: Any, images: list[np.ndarray]) -> Any:
    """Return the `openvino.Model` `model` in INT8, calibrated on `images`."""
    nncf = import_without_telemetry("nncf", "openvino")
    nncf.set_log_level(logging.ERROR)
    # The last convolutions, and all after them, keep their precision: they are cheap, and their
    # outputs are coordinates.
    upstream_of_conv: set[str] = set()
    for node in reversed(model.get_ordered_ops()):
        if "Convolution" in node.get_type_name() or node.get_friendly_name() in upstream_of_conv:
            upstream_of_conv.update(
                value.get_node().get_friendly_name() for value in node.input_values()
            )
    excluded = [
        node.get_friendly_name()
        for node in model.get_ops()
        if node.get_friendly_name() not in upstream_of_conv and node.get_type_name() != "Constant"
    ]
    attention_types = ("Softmax", "ScaledDotProductAttention")
    has_attention = any(node.get_type_name() in attention_types for node in model.get_ops())
    return nncf.quantize(
        model,
        nncf.Dataset(images),
        preset=nncf.QuantizationPreset.MIXED,
        model_type=nncf.ModelType.TRANSFORMER if has_attention else None,
        subset_size=len(images),
        ignored_scope=nncf.Scope(names=excluded, types=_FLOAT_INPUT_TYPES, validate=False),
    )


def quantize_onnx(model: Any, images: list[np.ndarray]) -> Any:
    """Return the `onnx.ModelProto` `model` in INT8, calibrated on `images`."""
    onnx, tools = (
        import_without_telemetry(name, "onnx") for name in ("onnx", "onnxruntime.quantization")
    )
    upstream_of_conv: set[str] = set()
    for node in reversed(model.graph.node):
        if node.op_type == "Conv" or upstream_of_conv.intersection(node.output):
            upstream_of_conv.update(node.input)
    excluded = [
        node.name for node in model.graph.node if not upstream_of_conv.intersection(node.output)
    ]
    feed = ({"image": image} for image in images)
    with tempfile.TemporaryDirectory() as directory:
        source, target = Path(directory, "fp32.onnx"), Path(directory, "int8.onnx")
        onnx.save(model, source)
        logging.disable(logging.WARNING)  # it logs advice to the root logger
        try:
            if any(node.op_type == "Softmax" for node in model.graph.node):
                # A transformer's activations have outliers, so their scales are set at run time.
                tools.quantize_dynamic(
                    source, source, ["MatMul"], per_channel=True, reduce_range=True
                )
            tools.quantize_static(
                source,
                target,
                SimpleNamespace(get_next=lambda: next(feed, None)),
                op_types_to_quantize=["Conv"],
                nodes_to_exclude=excluded,
                per_channel=True,
                reduce_range=True,  # 7-bit weights, since CPUs without VNNI overflow on 8
                activation_type=tools.QuantType.QUInt8,
            )
        finally:
            logging.disable(logging.NOTSET)
        return onnx.load(target)
