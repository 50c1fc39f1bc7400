"""Writing ONNX and OpenVINO files, verified against their checkpoint."""

import copy
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torchvision.ops import box_iou

from fcos_ext.compat.telemetry import import_without_telemetry
from fcos_ext.deploy import int8
from fcos_ext.deploy.checkpoint_backend import CheckpointBackend
from fcos_ext.deploy.evaluate import evaluate_export, validate_classes
from fcos_ext.deploy.graph import OUTPUTS, ImageToBoxes, expose_nms_iou, trace_graph
from fcos_ext.deploy.metadata import METADATA_KEY, Backend, Metadata
from fcos_ext.deploy.runtimes import OnnxBackend, OpenVinoBackend, read_openvino
from fcos_ext.errors import UserError
from fcos_ext.files import open_atomic
from fcos_ext.formats.dataset import Dataset, open_dataset
from fcos_ext.terminal import print_message

SUFFIXES = {"onnx": ".onnx", "openvino": ".xml"}

_CHECK_SIZES = ((320, 256), (227, 391))  # neither is the traced size
_CHECKED_DETECTION_COUNT = 100


def export_model(
    checkpoint: str,
    export_format: str,
    output_path: Path,
    *,
    int8_data: str | Sequence[str] | None = None,
    config: str | None = None,
) -> list[Path]:
    """Export a checkpoint, and return the paths written.

    Args:
        checkpoint: its path or URL.
        export_format: "onnx" or "openvino".
        output_path: the `.onnx` or `.xml` file.
        int8_data: quantize to INT8, calibrating on this dataset's training images.
        config: for a model with modules of your own.
    """
    paths = _get_output_paths(export_format, output_path)
    onnx = import_without_telemetry("onnx", export_format)
    import_without_telemetry(
        "onnxruntime" if export_format == "onnx" else "openvino", export_format
    )
    source = CheckpointBackend(checkpoint, config, device="cpu", precision="fp32")
    dataset = None
    if int8_data is not None:
        dataset = open_dataset(int8_data, check_images=True)
        validate_classes(source.metadata.classes, dataset)
        dataset.get_split("train"), dataset.get_split("val")  # fail before the slow steps

    graph = ImageToBoxes(source.model)
    traced = trace_graph(graph)
    extracted = onnx.utils.Extractor(traced).extract_model(["image"], list(OUTPUTS))
    checked = _serialize_model(_convert_model(traced, export_format, source.metadata))
    _verify_outputs(graph, _load_backend(checked, output_path))

    model = _convert_model(extracted, export_format, source.metadata)
    contents = _serialize_model(model)
    if dataset is not None:
        fp32_ap = _compute_val_ap(contents, paths, dataset)
        quantize = int8.quantize_onnx if export_format == "onnx" else int8.quantize_openvino
        images = int8.load_calibration_images(dataset.get_split("train"), source.metadata)
        contents = _serialize_model(quantize(model, images))
        int8_ap = _compute_val_ap(contents, paths, dataset)
        print_message(f"Val AP {fp32_ap:.4f} in fp32, {int8_ap:.4f} in INT8.")
    _write_files(contents, paths)
    return paths


def _get_output_paths(export_format: str, path: Path) -> list[Path]:
    suffix = SUFFIXES[export_format]
    if path.suffix.lower() != suffix:
        raise UserError(f"A file of --format {export_format} ends in {suffix}, unlike {path}.")
    if export_format == "onnx":
        return [path]
    weights_path = path.with_suffix(".bin")
    if weights_path.exists() and not path.exists():
        raise UserError(
            f"The weights of {path} would overwrite {weights_path}, which belongs to no such "
            "model. Choose another --out, or remove that file."
        )
    return [path, weights_path]


def _convert_model(model: Any, export_format: str, metadata: Metadata) -> Any:
    """Return the ONNX `model` in `export_format`, with `metadata`."""
    onnx = import_without_telemetry("onnx", export_format)
    onnx.helper.set_model_props(model, {METADATA_KEY: metadata.to_json()})
    if export_format == "onnx":
        return model
    openvino = import_without_telemetry("openvino", export_format)
    converted = openvino.convert_model(io.BytesIO(model.SerializeToString()))
    converted.set_rt_info(metadata.to_json(), [METADATA_KEY])
    return converted


def _serialize_model(model: Any) -> list[bytes]:
    """The content of the `.onnx` file, or of the `.xml` and `.bin` files."""
    if hasattr(model, "SerializeToString"):
        return [expose_nms_iou(copy.deepcopy(model)).SerializeToString()]
    with tempfile.TemporaryDirectory() as directory:
        xml = Path(directory, "model.xml")
        openvino = import_without_telemetry("openvino", "openvino")
        openvino.save_model(model, xml, compress_to_fp16=False)
        return [xml.read_bytes(), xml.with_suffix(".bin").read_bytes()]


def _load_backend(contents: Sequence[bytes], name: Path) -> Backend:
    if len(contents) == 1:
        return OnnxBackend(contents[0], name, "cpu")
    return OpenVinoBackend(read_openvino(contents[0], contents[1], name), name, precision="fp32")


def _write_files(contents: Sequence[bytes], paths: Sequence[Path]) -> None:
    """At no time can an `.xml` be loaded with the `.bin` of another export."""
    with open_atomic(paths[0]) as stream:
        stream.write(contents[0])
        stream.flush()
        if len(paths) > 1:
            with open_atomic(paths[1]) as weights_stream:
                weights_stream.write(contents[1])
                weights_stream.flush()
                # The old model stays valid until both new files are written.
                with open(paths[0], "w") as placeholder:
                    placeholder.write("<!-- This export was interrupted. Export again. -->\n")


def _compute_val_ap(contents: Sequence[bytes], paths: Sequence[Path], dataset: Dataset) -> float:
    with tempfile.TemporaryDirectory() as directory:
        for content, path in zip(contents, paths, strict=True):
            Path(directory, path.name).write_bytes(content)
        model_path = Path(directory, paths[0].name)
        evaluation = evaluate_export(model_path, dataset, "val", device="cpu", precision="fp32")
    return evaluation.compute_metrics()["AP"]


def _verify_outputs(graph: ImageToBoxes, backend: Backend) -> None:
    rng = np.random.default_rng(0)
    for size in _CHECK_SIZES:
        image = cv2.resize(rng.integers(0, 256, (12, 12, 3), np.uint8), size)
        with torch.no_grad():
            *expected, expected_raw = graph(torch.from_numpy(image))
        *actual, actual_raw = map(torch.tensor, backend.detect_batch([image])[0])
        is_raw_equal = expected_raw.shape == actual_raw.shape and torch.allclose(
            expected_raw, actual_raw, rtol=1e-3, atol=5e-3
        )
        # Rounding may move a few detections across a threshold, or reorder equal scores.
        tolerance = max(2, min(len(expected[1]), _CHECKED_DETECTION_COUNT) // 10)
        unmatched_count = max(
            _count_unmatched(expected, actual), _count_unmatched(actual, expected)
        )
        if not is_raw_equal or unmatched_count > tolerance:
            part = "detections" if is_raw_equal else "network outputs"
            raise UserError(
                f"At {size[0]} x {size[1]}, the export's {part} differ from the checkpoint's. "
                "Nothing was written."
            )
    print_message(f"Checked against the checkpoint at {len(_CHECK_SIZES)} other sizes.")


def _count_unmatched(detections: Sequence[torch.Tensor], others: Sequence[torch.Tensor]) -> int:
    """How many of the best of `detections` are missing from `others`."""
    boxes, scores, labels = (column[:_CHECKED_DETECTION_COUNT] for column in detections)
    is_match = (
        (box_iou(boxes, others[0]).nan_to_num(1) > 0.99)
        & ((scores[:, None] - others[1]).abs() < 1e-3)
        & (labels[:, None] == others[2])
    )
    return int((~is_match.any(dim=1)).sum())
