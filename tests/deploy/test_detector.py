import itertools
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from fcos_ext import Detector
from fcos_ext.compat.config_text import PlainConfig
from fcos_ext.errors import UserError
from tests.deploy.helpers import assert_same_detections, count_matches, draw_grid
from tests.helpers import TRAINED, load_checkpoint


@pytest.fixture(scope="module")
def detector():
    return Detector(TRAINED, score_thr=0)


def test_detections_equal_those_of_fcos_test(fcos, tmp_path):
    from fcos_ext.formats.shapes import draw_dataset

    detector = Detector(TRAINED, score_thr=0, max_detections=100, batch_size=1)
    draw_dataset(tmp_path / "d", {"test": 3}, size=(333, 201), sides=(50, 90))
    single_images = "--cfg-options", "test_dataloader.batch_size=1"  # a GPU's kernels depend on it
    fcos("test", TRAINED, "--data", "d", "--work-dir", "out", *single_images)
    scored = json.loads(Path("out/predictions.json").read_text())
    for number in (1, 2, 3):
        result, rows = (
            detector(f"d/test/{number}.jpg"),
            [row for row in scored if row["image_id"] == number],
        )
        assert (
            result.scores.tolist() == pytest.approx([row["score"] for row in rows], abs=1e-5)
            and rows
        )
        assert (result.labels + 1).tolist() == [row["category_id"] for row in rows]
        boxes = [[x, y, x + w, y + h] for x, y, w, h in (row["bbox"] for row in rows)]
        np.testing.assert_allclose(result.boxes, boxes, atol=0.01)


def test_all_source_types_agree_and_threads_share_a_detector(detector, shapes):
    path = shapes / "val/1.jpg"
    image = Image.open(path)
    exif = Image.Exif()
    exif[0x0112] = 6
    image.rotate(90, expand=True).save("rotated.png", exif=exif)
    sources = [str(path), image, np.array(image), np.array(image.convert("RGBA")), "rotated.png"]
    sources += [path.read_bytes(), np.array(image).astype(np.uint16) * 257]
    expected = detector(path).to_list()
    assert [detector(source).to_list() for source in sources] == [expected] * 7 != [[]] * 7
    with ThreadPoolExecutor(4) as pool:
        assert [result.to_list() for result in pool.map(detector, [path] * 12)] == [expected] * 12
    with pytest.raises(UserError, match="uint8"):
        detector(np.zeros((9, 9, 3)))
    with pytest.raises(UserError, match="encoded image"):
        detector(b"text")


def test_lists_run_in_batches_with_the_results_of_single_images(shapes, monkeypatch):
    detector = Detector(TRAINED, precision="fp32", batch_size=4)
    images = [Image.open(path) for path in sorted(shapes.glob("val/*.jpg"))]
    images[1::3] = [image.crop((0, 0, 60, 96)) for image in images[1::3]]
    expected = [detector(image) for image in images]
    batch_sizes, test_step = [], detector._backend.model.test_step
    monkeypatch.setattr(
        detector._backend.model,
        "test_step",
        lambda batch: batch_sizes.append(len(batch["inputs"])) or test_step(batch),
    )
    for result, single in zip(detector(images), expected, strict=True):
        assert_same_detections(result, single)
    assert batch_sizes == [4, 3] and detector([]) == []


def test_threshold_applies_to_the_returned_score(detector, shapes):
    all_scores = detector(shapes / "val/1.jpg").scores
    default = Detector(TRAINED)
    assert default.score_thr == load_checkpoint(TRAINED)["score_thr"] != 0.3
    result = default(shapes / "val/1.jpg")
    assert 0 < len(result) < len(all_scores)
    assert result.scores.tolist() == all_scores[all_scores >= default.score_thr].tolist()


def test_names_and_boxes_match_the_ground_truth():
    image, boxes = draw_grid(2, 2, cell_size=64)
    result = Detector(TRAINED)(image)
    assert result.names == ["square"] * 4 and count_matches(boxes, result).tolist() == [1] * 4


def test_no_detection_over_the_threshold_is_dropped():
    image, boxes = draw_grid(20, 20)  # more than both max_per_img and nms_pre allow
    assert count_matches(boxes, Detector(TRAINED, 0.5, image_size=1120)(image)).all()


def test_tiles_find_each_object_of_a_mosaic_once(caplog):
    image, boxes = draw_grid(6, 14)
    assert all(len(result) < 20 for result in Detector(TRAINED)([image, image]))
    result = Detector(TRAINED, 0.5, tile_size=128, classes="square")(image)
    assert caplog.text.count("--tile-size") == 1
    assert (count_matches(boxes, result) == 1).mean() > 0.9 and len(result) < 1.1 * len(boxes)


def test_classes_are_filtered_before_the_limit(detector, shapes):
    everything = detector(shapes / "val/1.jpg")
    name = next(name for name in everything.names if name != everything.names[0])
    result = Detector(TRAINED, 0, classes=[name.upper()], max_detections=1)(shapes / "val/1.jpg")
    assert result.to_list() == [row for row in everything.to_list() if row["name"] == name][:1]


@pytest.mark.parametrize(
    "option",
    [
        *[dict(nms_iou=2), dict(score_thr=float("nan")), dict(image_size=0), dict(tile_size=-5)],
        *[dict(batch_size=1.5), dict(max_detections=0), dict(classes=["cat"])],
    ],
    ids=str,
)
def test_invalid_option_is_rejected_by_name(option):
    with pytest.raises(UserError, match=next(iter(option)).removesuffix("es")):
        Detector(TRAINED, **option)


def test_results_are_indexed_and_masked(detector, shapes):
    result = detector(shapes / "val/1.jpg")
    rows = result.to_list()
    assert result[result.scores > 0.5].to_list() == [row for row in rows if row["score"] > 0.5]
    assert result[-1].to_list() == rows[-1:] and result[1:3].to_list() == rows[1:3]
    assert result[[2, 0]].to_list() == [rows[2], rows[0]] and len(list(result)) == len(rows)


def test_draw_uses_the_pixels_that_were_predicted_on(detector, shapes):
    path = shutil.copy(shapes / "val/1.jpg", "frame.jpg")
    array, image = np.array(Image.open(path)), Image.open(path).copy()
    expected = np.array(detector(path).draw())
    assert (expected != array).any()
    *results, from_file = detector(array), detector(image), detector(path)
    array[:] = 0
    image.paste(0, (0, 0, *image.size))
    image.save(path)
    assert all(np.array_equal(result.draw(), expected) for result in results)
    with pytest.raises(UserError, match="modified"):
        from_file.draw()


def test_stream_is_lazy_and_accepts_a_reused_buffer():
    buffer, produced = np.zeros((32, 32, 3), np.uint8), []

    def generate_frames():
        for value in itertools.count():
            buffer[:] = value
            produced.append(value)
            yield buffer

    results = itertools.islice(Detector(TRAINED, batch_size=2).predict_stream(generate_frames()), 9)
    assert [result.load_image().max() for result in results] == list(range(9))
    assert len(produced) <= 9 + 4


def test_stream_raises_after_the_results_before_a_bad_input(detector, shapes):
    stream = detector.predict_stream([shapes / "val/1.jpg", "missing.jpg", shapes / "val/2.jpg"])
    assert next(stream).path == str(shapes / "val/1.jpg")
    with pytest.raises(UserError, match=r"missing\.jpg"):
        next(stream)


def test_reduced_jpeg_decode_agrees_with_a_full_decode(shapes):
    exif = Image.Exif()
    exif[0x0112] = 8
    image = Image.open(shapes / "val/2.jpg").resize((2051, 1541)).rotate(-90, expand=True)
    image.save("large.jpg", exif=exif)
    detector = Detector(TRAINED, precision="fp32")
    reduced, full = detector("large.jpg"), detector(Image.open("large.jpg"))
    assert reduced.image_size == full.image_size == (2051, 1541) and len(full)
    assert count_matches(full.boxes, reduced, min_iou=0.95).all()


def test_host_process_is_unchanged():
    """Third-party libraries are imported first: what their imports change is not ours."""
    code = f"""
import os, sys, warnings
import cv2, mmengine.runner, numpy, rich.progress, scipy.optimize, torch, torchvision
from PIL import Image, ImageFile
Image.init()
if torch.cuda.is_available():
    torch.cuda.init()
def get_state():
    return dict(
        pillow=(Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, [*Image.OPEN]),
        filters=[*warnings.filters], path=[*sys.path], environment=dict(os.environ),
        rng=torch.get_rng_state().tolist(), threads=torch.get_num_threads(),
    )
before = get_state()
import fcos_ext.kernels.malloc
fcos_ext.kernels.malloc.configure_malloc = None
fcos_ext.Detector({str(TRAINED)!r})({str(TRAINED.with_suffix(".png"))!r})
after = get_state()
assert before == after, [(before[key], after[key]) for key in before if before[key] != after[key]]
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_mmdet_clients_agree(shapes):
    from mmdet.apis import DetInferencer, inference_detector, init_detector

    detector = Detector(TRAINED, score_thr=0, max_detections=100, device="cpu")
    PlainConfig(load_checkpoint(TRAINED)["config"]).dump("config.py")
    path, expected = str(shapes / "val/1.jpg"), detector(shapes / "val/1.jpg")
    model = init_detector("config.py", str(TRAINED), device="cpu")
    assert list(model.dataset_meta["classes"]) == detector.classes
    for image in (path, cv2.imread(path)):
        np.testing.assert_allclose(
            inference_detector(model, image).pred_instances.bboxes, expected.boxes, atol=0.5
        )
    result = DetInferencer("config.py", str(TRAINED), device="cpu")(path, out_dir="drawn")
    assert result["predictions"][0]["labels"] == expected.labels.tolist()
