import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from fcos_ext import Detector
from fcos_ext.formats.dataset import Dataset
from fcos_ext.images import video
from tests.helpers import TRAINED
from tests.images.videos import write_video


def read_json(path):
    return json.loads(Path(path).read_text())


def test_nothing_is_overwritten_and_bad_files_are_named(fcos, shapes):
    for number, directory in enumerate(("a", "b"), 1):
        Path(directory).mkdir()
        shutil.copy(shapes / f"val/{number}.jpg", f"{directory}/x.jpg")
    Path("b/broken.png").write_text("not an image")
    before = Path("a/x.jpg").read_bytes()
    printed = fcos("predict", TRAINED, "a", "b", "missing.jpg", "--out", "a", fails=True)
    assert "broken.png" in printed and "missing.jpg" in printed and "2 of 4 files" in printed
    assert Path("a/x.jpg").read_bytes() == before
    records = [read_json(f"a/x-{number}.json") for number in (2, 3)]
    assert [Path(record["source"]).parent.name for record in records] == ["a", "b"]
    expected = Detector(TRAINED)("a/x.jpg")
    boxes = [row["box"] for row in records[0]["detections"]]
    np.testing.assert_allclose(boxes, expected.boxes, atol=0.5)


def test_every_file_of_a_directory_is_read_or_named(fcos, shapes, caplog):
    Path("in").mkdir()
    image = Image.open(shapes / "val/1.jpg")
    pillow_heif.from_pillow(image).save("in/photo.HEIC")
    image.save("in/pages.tif", save_all=True, append_images=[image])
    image.save("in/no_suffix", "PNG")
    for name in ("stream.ts", "flash.flv", "other.nut"):
        write_video(f"in/{name}", range(0, 200, 40))
    Path("in/notes.nfo").write_text("FFmpeg can render this text as a video.\n" * 50)
    Path("in/code.ts").write_text("const answer: number = 42;\n")
    assert "6 of 6 files" in fcos("predict", TRAINED, "in", "--out", "out", "--no-draw")
    assert {path.name for path in Path("out").iterdir()} == {
        *(
            "photo.json",
            "pages.json",
            "no_suffix.json",
            "stream.jsonl",
            "flash.jsonl",
            "other.jsonl",
        )
    }
    assert all(text in caplog.text for text in ("notes.nfo", "code.ts", "pages.tif' has 2 pages"))


def test_options_reach_the_detector(fcos, shapes):
    path = shapes / "val/1.jpg"
    options = dict(score_thr=0.1, image_size=160, tile_size=80, nms_iou=0.9, max_detections=7)
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
    fcos("predict", TRAINED, path, "--out", "out", *flags, "--classes", "circle", "square")
    expected = Detector(TRAINED, classes=["circle", "square"], **options)(path)
    assert read_json("out/1.json")["detections"] == expected.to_list() != []


def test_video_results_keep_frames_and_timestamps(fcos, shapes):
    milliseconds = [0, 40, 80, 400, 440]
    images = [np.array(Image.open(shapes / f"val/{number}.jpg")) for number in range(1, 6)]
    write_video("clip.mkv", milliseconds, images)
    fcos("predict", TRAINED, "clip.mkv", "--out", "out")
    records = [json.loads(line) for line in Path("out/clip.jsonl").read_text().splitlines()]
    assert [record["frame"] for record in records] == [0, 1, 2, 3, 4]
    assert [1000 * record["time"] for record in records] == pytest.approx(milliseconds)
    assert all(record["detections"] for record in records)
    capture = cv2.VideoCapture("out/clip.mp4")
    times = [capture.get(cv2.CAP_PROP_POS_MSEC) for _ in iter(capture.grab, False)]
    assert times == pytest.approx(milliseconds, abs=0.1)


def test_failed_video_write_is_an_error(fcos, monkeypatch):
    write_video("clip.mkv", range(0, 200, 40))
    open_path = Path.open

    def open_on_full_disk(path, mode="r", *args, **kwargs):
        if path.suffix == ".mp4":
            return open("/dev/full", "wb")
        return open_path(path, mode, *args, **kwargs)

    monkeypatch.setattr(video.Path, "open", open_on_full_disk)
    assert "clip.mp4" in fcos("predict", TRAINED, "clip.mkv", "--out", "out", fails=True)


@pytest.mark.parametrize("dataset_format", ["coco", "yolo", "voc"])
def test_dataset_reads_back_with_the_same_boxes(dataset_format, fcos, shapes):
    Path("in").mkdir()
    image = Image.open(shapes / "val/1.jpg")
    for orientation, angle in {1: 0, 3: 180, 6: 90}.items():
        exif = Image.Exif()
        exif[0x0112] = orientation
        image.resize((512, 384)).rotate(angle, expand=True).save(f"in/{orientation}.jpg", exif=exif)
    pillow_heif.from_pillow(image).save("in/phone.heic")
    write_video("in/video.mkv", [0, 40], [np.array(image)] * 2)
    fcos("predict", TRAINED, "in", "--to-dataset", dataset_format, "--out", "labels")
    dataset = Dataset("labels", group_holdout=False)
    records = [record for name in dataset.split_names for record in dataset.get_split(name)]
    records.sort(key=lambda record: record.name)
    for record, result in zip(records, Detector(TRAINED).predict_stream("in"), strict=True):
        assert [dataset.classes[label] for label in record.labels] == result.names != []
        np.testing.assert_allclose(record.boxes, result.boxes, atol=1)
