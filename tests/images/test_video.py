from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
import pytest

from fcos_ext.errors import UserError
from fcos_ext.images.video import VideoWriter, read_frames
from tests.images.videos import write_video

REGULAR = list(range(0, 1600, 40))


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts", "flv"])
@pytest.mark.parametrize(
    ("milliseconds", "audio_seconds"),
    [(REGULAR, 4), ([0, 40, 80, 2000, 2040, 5000], 0), (np.arange(40) * 1000 / 119.947, 0)],
    ids=["longer_audio", "variable_rate", "119.947_fps"],
)
def test_valid_video_is_read_to_its_end(suffix, milliseconds, audio_seconds):
    write_video(f"a.{suffix}", milliseconds, audio_seconds=audio_seconds)
    times = [1000 * frame.timestamp for frame in read_frames(f"a.{suffix}")]
    assert times == pytest.approx(list(milliseconds), abs=1)


def test_trimmed_video_has_fewer_frames_than_its_header_counts():
    write_video("a.mp4", [time - 280 for time in REGULAR])  # an edit list hides the negative times
    assert len(list(read_frames("a.mp4"))) == len(REGULAR) - 7


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi", "flv"])
def test_truncated_video_yields_its_frames_and_raises(suffix):
    path, frames = Path(f"a.{suffix}"), []
    write_video(path, REGULAR, options={"movflags": "faststart"} if suffix == "mp4" else None)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(UserError, match=path.name):
        frames.extend(read_frames(str(path)))
    assert 10 < len(frames) < 25


def test_rotated_video_is_upright():
    write_video(
        "a.mp4", [0], [np.tri(48, 64, dtype=np.uint8)[..., None].repeat(3, 2) * 255], rotation=-90
    )
    (frame,) = read_frames("a.mp4")
    assert frame.image.shape == (64, 48, 3)
    np.testing.assert_allclose(frame.image, cv2.VideoCapture("a.mp4").read()[1], atol=8)


def write_colored_video(color):
    write_video("source.mp4", [0])
    with closing(VideoWriter(Path("a.mp4"), (65, 49), "source.mp4")) as writer:
        for index in range(10):
            writer.write_frame(np.full((49, 65, 3), color, np.uint8), index / 119.947)


def test_written_video_keeps_odd_size_color_and_times():
    write_colored_video((200, 60, 30))
    frames = list(read_frames("a.mp4"))
    np.testing.assert_allclose(frames[-1].image, np.full((49, 65, 3), (200, 60, 30)), atol=4)
    assert [f.timestamp for f in frames] == pytest.approx(np.arange(10) / 119.947, abs=1e-4)
    assert b"vp09" in Path("a.mp4").read_bytes()
