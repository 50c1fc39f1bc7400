"""Reading and writing videos with PyAV, which is imported only when a video is met."""

import importlib.util
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fcos_ext.errors import UserError

# Files with other suffixes are probed.
SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".wmv", ".flv", ".m2ts"}
)

_TIME_BASE = Fraction(1, 90_000)
_TEXT_FORMATS = ("tty", "bin", "xbin", "adf", "idf")  # FFmpeg renders text files as video
_FORMATS_WITH_DURATION = ("mov", "matroska", "flv", "asf")  # in other formats it is an estimate
# VP9 plays in current browsers, and libvpx is BSD-licensed, whereas libx264 is under the GPL.
_CODEC = "libvpx-vp9"
_CODEC_OPTIONS = {"deadline": "realtime", "cpu-used": "8", "row-mt": "1", "crf": "28", "b": "0"}


class VideoFrame(NamedTuple):
    image: np.ndarray  # upright: (H, W, 3) uint8 RGB, or (H, W) uint16
    timestamp: float  # in seconds from the first frame, strictly increasing


def probe_format(path: str) -> str | None:
    """Return FFmpeg's name for the format of the file `path`, or None if it has no video."""
    try:
        with _open_video(path) as (container, _):
            return container.format.name
    except UserError:
        return None


def read_frames(path: str) -> Iterator[VideoFrame]:
    """Yield every decodable frame of the video `path`, then raise if the file is damaged."""
    with _open_video(path) as (container, stream):
        import av

        stream.codec_context.thread_type = "SLICE"  # frame threads would hide decoding errors
        interval = 1 / float(stream.guessed_rate or 25)
        frame_count = error_count = 0
        offset, timestamp, end_time = 0.0, -interval, 0.0
        for packet in container.demux():
            if (ticks := packet.dts if packet.pts is None else packet.pts) is not None:
                end_time = max(end_time, float((ticks + (packet.duration or 0)) * packet.time_base))
            if packet.stream.index != stream.index:
                continue
            try:
                frames = packet.decode()
            except av.InvalidDataError:
                error_count += frame_count > 0  # a recording may start between keyframes
                continue
            for frame in frames:
                if frame.time is None:
                    timestamp += interval
                elif frame_count and frame.time + offset > timestamp:
                    timestamp = frame.time + offset
                else:  # the first frame, or a discontinuity
                    timestamp += interval
                    offset = timestamp - frame.time
                frame_count += 1
                yield VideoFrame(_convert_frame(frame), timestamp)

        duration = _get_declared_duration(container, stream)
        if not frame_count:
            raise UserError(f"{path}: no frame can be decoded")
        if duration - end_time > max(0.1 * duration, 0.25):
            raise UserError(f"{path} is truncated: it ends at {end_time:.1f} of {duration:.1f} s")
        if error_count:
            raise UserError(f"{path} is damaged: {error_count} packets can't be decoded")


class VideoWriter:
    """Writes a new VP9 `.mp4` file, which `close` completes.

    Args:
        path: where to write. It must not exist.
        size: the frames' width and height.
        source: the video whose frame rate and pixel aspect ratio are copied.
    """

    def __init__(self, path: Path, size: tuple[int, int], source: str) -> None:
        import av

        with _open_video(source) as (_, stream):
            rate, aspect_ratio = stream.guessed_rate or 25, stream.sample_aspect_ratio
            is_rotated = size != (stream.codec_context.width, stream.codec_context.height)
        self._path, self._last_pts = path, -1
        with ExitStack() as stack, self._translate_errors():
            self._container = stack.enter_context(
                av.open(stack.enter_context(path.open("xb")), "w", format="mp4")
            )
            self._stream: Any = self._container.add_stream(_CODEC, rate, _CODEC_OPTIONS)
            context: Any = self._stream.codec_context
            context.width, context.height = size
            context.pix_fmt, context.time_base = "yuv420p", _TIME_BASE
            context.colorspace = context.color_primaries = context.color_trc = 1  # BT.709
            if aspect_ratio:
                context.sample_aspect_ratio = 1 / aspect_ratio if is_rotated else aspect_ratio
            self._resources = stack.pop_all()

    def write_frame(self, image: np.ndarray, timestamp: float) -> None:
        """Append the RGB `image`, to be shown at `timestamp` seconds."""
        import av

        with self._translate_errors():
            frame = av.VideoFrame.from_ndarray(image, "rgb24").reformat(
                format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            frame.pts = self._last_pts = max(round(timestamp / _TIME_BASE), self._last_pts + 1)
            frame.time_base = _TIME_BASE
            self._container.mux(self._stream.encode(frame))

    def close(self) -> None:
        """Flush the encoder and write the file's index."""
        with self._translate_errors(), self._resources:
            self._container.mux(self._stream.encode())

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        import av

        try:
            yield
        except (av.FFmpegError, OSError) as error:
            raise UserError(f"Could not write {self._path}: {error.strerror or error}") from None


@contextmanager
def _open_video(path: str) -> Iterator[tuple[Any, Any]]:
    """Yield the container and its main video stream."""
    if importlib.util.find_spec("av") is None:
        raise UserError(f"{path}: reading a video needs PyAV. Run: pip install av")
    import av

    try:
        # The absolute path is never parsed as a URL, and a playlist can't name one either.
        options = {"protocol_whitelist": "file"}
        with av.open(os.path.abspath(path), options=options) as container:
            stream = container.streams.best("video")
            if (
                stream is None
                or stream.codec_context is None
                or stream.disposition & av.stream.Disposition.attached_pic
                or container.format.name in _TEXT_FORMATS
            ):
                raise UserError(f"{path}: no video stream that FFmpeg can decode")
            yield container, stream
    except av.FFmpegError as error:
        raise UserError(f"{path}: {error.strerror}") from None


def _convert_frame(frame: Any) -> np.ndarray:
    pixel_format = "gray16le" if frame.format.name.startswith("gray16") else "rgb24"
    image = np.rot90(frame.to_ndarray(format=pixel_format), round(frame.rotation / 90))
    return np.ascontiguousarray(image)


def _get_declared_duration(container: Any, stream: Any) -> float:
    """The duration in the file's header, in seconds, or 0."""
    name = container.format.name.partition(",")[0]
    if name == "avi":  # FFmpeg scales its duration to the file's size
        return float(stream.frames * stream.time_base)
    return (container.duration or 0) / 10**6 if name in _FORMATS_WITH_DURATION else 0.0
