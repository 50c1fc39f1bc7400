import contextlib
import copy
import json
import re
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from mmdet.registry import MODELS
from mmengine.config import ConfigDict
from PIL import Image

from fcos_ext import Detector
from fcos_ext.checkpoints.format import create_checkpoint
from fcos_ext.compat.telemetry import import_without_telemetry
from fcos_ext.deploy import export
from fcos_ext.deploy.checkpoint_backend import CheckpointBackend
from fcos_ext.deploy.evaluate import evaluate_export
from fcos_ext.deploy.graph import ImageToBoxes, trace_graph
from fcos_ext.deploy.runtimes import read_openvino
from fcos_ext.errors import UserError
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.shapes import draw_dataset
from tests.deploy.helpers import assert_same_detections, draw_grid
from tests.helpers import TINY, TRAINED, build_model, load_checkpoint

pytest.importorskip("onnxscript")

STORED = TRAINED.parent


FORMATS = [("onnx", "m.onnx"), ("openvino", "m.xml")]


@pytest.fixture(scope="module")
def traced_model():
    return trace_graph(ImageToBoxes(CheckpointBackend(TRAINED, None, "cpu", "fp32").model))


@pytest.fixture(scope="module")
def voting_model(tmp_path_factory):
    """The path of TRAINED with box voting, and its trace."""
    checkpoint, path = load_checkpoint(TRAINED), tmp_path_factory.mktemp("voting") / "voting.pth"
    checkpoint["config"]["model"]["test_cfg"]["box_voting"] = True
    torch.save(checkpoint, path)
    return path, trace_graph(ImageToBoxes(CheckpointBackend(path, None, "cpu", "fp32").model))


@pytest.fixture
def cached_trace(traced_model, monkeypatch):
    """Skips tracing, which is most of an export's time. Only for exports of TRAINED's network."""

    def get_trace(graph):
        expected = load_checkpoint(TRAINED)["state_dict"]["bbox_head.conv_cls.weight"]
        assert torch.equal(graph.model.bbox_head.conv_cls.weight, expected)
        return copy.deepcopy(traced_model)

    monkeypatch.setattr(export, "trace_graph", get_trace)


@pytest.mark.parametrize(("export_format", "file"), [("onnx", "m.onnx"), ("openvino", "é/m.xml")])
def test_export_and_checkpoint_agree(export_format, file, fcos, shapes, cached_trace):
    fcos("export", TRAINED, "--format", export_format, "--out", file)
    source, exported = (Detector(model, 0, "fp32") for model in (TRAINED, file))
    assert Detector(file).score_thr == Detector(TRAINED).score_thr
    image = Image.open(shapes / "val/2.jpg")
    for size in ((128, 96), (101, 157), (300, 67), (200, 9)):
        assert_same_detections(exported(image.resize(size)), source(image.resize(size)))
    assert len(source(image))
    dense = draw_grid(15, 15)[0]
    counts = []
    for options in (dict(tile_size=128), dict(image_size=840), dict(image_size=840, nms_iou=0.9)):
        result, expected = (
            Detector(model, precision="fp32", **options)(dense) for model in (file, TRAINED)
        )
        assert_same_detections(result, expected)
        counts.append(len(result))
    assert 200 < counts[1] < counts[2]
    assert str(Path(sys.prefix)).encode() not in Path(file).read_bytes()

    code = f"import sys, fcos_ext; detector = fcos_ext.Detector({file!r})\n"
    code += f"print(len(detector({str(shapes / 'val/2.jpg')!r})) > 0,"
    code += "{'torch', 'mmdet', 'mmengine'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True set()\n"


@pytest.mark.parametrize(("export_format", "file"), FORMATS)
def test_int8_keeps_ap(export_format, file, fcos, shapes, cached_trace):
    draw_dataset(Path("data"), {"train": 20, "val": 60}, size=(128, 96), sides=(20, 44))
    printed = fcos(
        "export", TRAINED, "--format", export_format, "--out", file, "--int8", "--data", "data"
    )
    before, after = map(float, re.search(r"AP (\S+) in fp32, (\S+) in INT8", printed).groups())
    assert after > before - 0.02 > 0.5
    assert re.search(b"QuantizeLinear|FakeQuantize", Path(file).read_bytes())
    assert len(Detector(file)(shapes / "val/1.jpg"))
    if export_format == "openvino":  # a quantizer before the padding would leave the stem in fp32
        model = read_openvino(Path(file).read_bytes(), Path("m.bin").read_bytes(), file)
        stem = next(n for n in model.get_ordered_ops() if n.get_type_name() == "Convolution")
        assert stem.input_value(0).get_node().get_type_name() == "FakeQuantize"


@pytest.mark.parametrize("box_voting", [False, True])
@pytest.mark.parametrize(("export_format", "file"), FORMATS)
def test_image_without_candidates(
    export_format, file, box_voting, fcos, monkeypatch, traced_model, voting_model
):
    onnx = import_without_telemetry("onnx", "onnx")
    path, traced = voting_model if box_voting else (TRAINED, traced_model)

    def trace_with_low_bias(graph):
        model, bias = copy.deepcopy(traced), graph.model.bbox_head.conv_cls.bias.sub_(30)
        (stored,) = (
            item for item in model.graph.initializer if item.name.endswith("conv_cls.bias")
        )
        stored.CopyFrom(onnx.numpy_helper.from_array(bias.numpy(), stored.name))
        return model

    monkeypatch.setattr(export, "trace_graph", trace_with_low_bias)
    fcos("export", path, "--format", export_format, "--out", file)
    assert Detector(file, score_thr=0)(STORED / "v1.png").boxes.shape == (0, 4)


def test_box_voting_is_exported(fcos, shapes, monkeypatch, voting_model):
    path, traced = voting_model
    monkeypatch.setattr(export, "trace_graph", lambda graph: copy.deepcopy(traced))
    for export_format, file in FORMATS:
        fcos("export", path, "--format", export_format, "--out", file)
    models = [path, *(file for _, file in FORMATS)]

    # The export applies `score_thr` after voting, and the checkpoint skips candidates before it.
    for image, options in ((shapes / "val/2.jpg", {}), (draw_grid(15, 15)[0], {"image_size": 840})):
        expected, *results = (Detector(model, 0.5, "fp32", **options)(image) for model in models)
        for result in results:
            assert_same_detections(result, expected)
        without_voting = Detector(TRAINED, 0.5, "fp32", **options)(image)
        assert np.array_equal(without_voting.scores, expected.scores)
        assert 0.1 < np.abs(without_voting.boxes - expected.boxes).max() < 5


def test_failed_verification_leaves_no_file(fcos, monkeypatch, cached_trace):
    trace = export.trace_graph

    def trace_and_modify(graph):
        model = trace(graph)
        graph.model.bbox_head.conv_reg.bias += 0.1
        return model

    monkeypatch.setattr(export, "trace_graph", trace_and_modify)
    assert "differ" in fcos("export", TRAINED, "--format", "onnx", "--out", "m.onnx", fails=True)
    assert not Path("m.onnx").exists()


def test_dcn_is_refused_by_name(fcos):
    config = load_checkpoint(TRAINED)["config"]
    config["model"]["bbox_head"].update(dcn_on_last_conv=True, flip_aware=True)
    model = build_model(
        TINY, model__bbox_head__dcn_on_last_conv=True, model__bbox_head__num_classes=3
    )
    torch.save(create_checkpoint(model.state_dict(), config, "abc"), "dcn.pth")
    assert "DCNv2" in fcos("export", "dcn.pth", "--format", "onnx", "--out", "m.onnx", fails=True)


@pytest.mark.parametrize("suffix", ["pth", "onnx", "xml"])
@pytest.mark.parametrize("version", ["v1", "v2"])
def test_stored_formats_still_open(version, suffix):
    """These files are never rewritten: they are what each format version stored."""
    expected = json.loads((STORED / f"{version}.json").read_text())
    rows = Detector(STORED / f"{version}.{suffix}", precision="fp32")(
        STORED / f"{version}.png"
    ).to_list()
    assert [row["name"] for row in rows] == [row["name"] for row in expected] != []
    for row, expected_row in zip(rows, expected, strict=True):
        assert [row["score"], *row["box"]] == pytest.approx(
            [expected_row["score"], *expected_row["box"]], abs=0.01
        )


def test_signals_are_safe_after_openvino_detectors_are_freed():
    code = f"""
import os, signal, fcos_ext
first, second = (fcos_ext.Detector({str(STORED / "v1.xml")!r}) for _ in range(2))
del first, second
signal.signal(signal.SIGTERM, lambda *args: print("handled"))
os.kill(os.getpid(), signal.SIGTERM)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "handled\n"


def test_foreign_newer_and_path_naming_onnx_files_are_refused():
    onnx = import_without_telemetry("onnx", "onnx")
    model = onnx.load(STORED / "v1.onnx")
    onnx.save(model, "external.onnx", save_as_external_data=True, location="weights.data")
    model = onnx.load(STORED / "v1.onnx")
    onnx.helper.set_model_props(model, {"fcos_ext": '{"format_version": 99}'})
    onnx.save(model, "newer.onnx")
    onnx.helper.set_model_props(model, {})
    onnx.save(model, "foreign.onnx")
    Path("truncated.onnx").write_bytes((STORED / "v1.onnx").read_bytes()[:9999])
    for name, message in dict(
        newer="Upgrade", foreign="metadata", truncated="truncated", external=""
    ).items():
        with pytest.raises(UserError, match=f"{name}.onnx.*{message}"):
            Detector(f"{name}.onnx")


def test_pixel_mapping_and_tile_size_reach_the_export(fcos, cached_trace):
    checkpoint = load_checkpoint(TRAINED)
    mapping = dict(intensity_range=[30000, 30255], background=None, sample_type="uint16")
    checkpoint["config"].update(pixel_mapping=mapping, tile_size=128)
    torch.save(checkpoint, "thermal.pth")
    fcos("export", "thermal.pth", "--format", "onnx", "--out", "m.onnx")
    image = draw_grid(4, 6)[0]
    cv2.imwrite("thermal.png", image[..., ::-1].astype(np.uint16) + 30000)
    expected = Detector(TRAINED, precision="fp32", tile_size=128)(image)
    assert len(expected) > 10
    for model in ("thermal.pth", "m.onnx"):
        assert_same_detections(Detector(model, precision="fp32")("thermal.png"), expected)


def test_export_ap_equals_checkpoint_ap(fcos, shapes):
    fcos("test", TRAINED, "--data", shapes, "--split", "val", "--work-dir", "out")
    expected = json.loads(Path("out/metrics.json").read_text())["AP"]
    evaluation = evaluate_export(STORED / "v1.onnx", Dataset(shapes), "val")
    assert evaluation.compute_metrics()["AP"] == pytest.approx(expected, abs=0.003)


@pytest.mark.parametrize("failing_suffix", [".bin", ".xml"])
def test_interrupted_openvino_export_never_mixes_files(failing_suffix, monkeypatch):
    paths = [Path("m.xml"), Path("m.bin")]
    xml, weights = ((STORED / f"v1{path.suffix}").read_bytes() for path in paths)
    export._write_files([xml, weights], paths)
    replace = Path.replace

    def replace_or_interrupt(path, target):
        if target.suffix == failing_suffix:
            raise KeyboardInterrupt
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_or_interrupt)
    with pytest.raises(KeyboardInterrupt):
        export._write_files([xml + b"\n", bytes(len(weights))], paths)
    with pytest.raises(UserError, match=r"m\.xml"):
        Detector("m.xml")


def test_unrelated_bin_file_is_not_overwritten(fcos):
    Path("m.bin").write_text("firmware")
    printed = fcos("export", TRAINED, "--format", "openvino", "--out", "m.xml", fails=True)
    assert "m.bin" in printed and Path("m.bin").read_text() == "firmware"


def test_openvino_device_names():
    cpu, auto = (Detector(STORED / "v1.xml", None, "fp32", device=name) for name in ("cpu", "AUTO"))
    assert_same_detections(auto(STORED / "v1.png"), cpu(STORED / "v1.png"))
    with pytest.raises(UserError, match="device abacus"):
        Detector(STORED / "v1.xml", device="abacus")


@pytest.mark.parametrize(
    "name", ["resnet18.tv_in1k", "tf_mobilenetv3_small_minimal_100", "test_vit"]
)
def test_timm_backbone_exports(name, fcos):
    """The export verifies itself against the checkpoint. `tf_*` models pad by the input's size."""
    config = load_checkpoint(TRAINED)["config"]
    config["model"]["backbone"] = dict(
        type="TimmBackbone", name=name, strides=[8, 16], pretrained=False, drop_unused=True
    )
    model = MODELS.build(ConfigDict(config["model"]))
    torch.save(create_checkpoint(model.state_dict(), config, "abc"), "timm.pth")
    assert "Checked" in fcos("export", "timm.pth", "--format", "onnx", "--out", "m.onnx")


def test_trace_timeout_is_reported(fcos, monkeypatch):
    def trace_forever(*args, **kwargs):
        while True:
            with contextlib.suppress(Exception):
                sum(range(10**5))

    monkeypatch.setattr(torch.onnx, "export", trace_forever)
    monkeypatch.setattr("fcos_ext.deploy.graph._TRACE_TIMEOUT", 0.05)
    assert "tracing" in fcos("export", TRAINED, "--format", "onnx", "--out", "m.onnx", fails=True)
