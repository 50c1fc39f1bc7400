"""Running a detector over files, and writing its results."""

import itertools
import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from fcos_ext.deploy.detector import Detector
from fcos_ext.deploy.media_files import MediaFile
from fcos_ext.deploy.result import DetectionResult
from fcos_ext.errors import UserError
from fcos_ext.images.video import VideoWriter
from fcos_ext.terminal import create_progress_bar, print_warning

_MAX_PENDING_WRITES = 2


@dataclass
class PredictionSummary:
    detection_count: int = 0
    skipped_count: int = 0  # files that could not be read to their end


def predict_files(
    detector: Detector,
    files: Sequence[MediaFile],
    output_directory: Path,
    *,
    dataset_format: str | None = None,
    draw: bool = True,
    font: str | None = None,
) -> PredictionSummary:
    """Predict on `files`, and write the results without overwriting anything.

    Args:
        detector: the model and its settings.
        files: from `list_media_files`. An unreadable one is reported and skipped.
        output_directory: where to write.
        dataset_format: write a "coco", "yolo" or "voc" dataset, instead of results by file.
        draw: also write annotated copies.
        font: a font file for the class names.
    """
    summary = PredictionSummary()

    def skip_file(error: UserError) -> None:
        print_warning(f"Skipped: {error}")
        summary.skipped_count += 1

    with ExitStack() as stack:
        writer: _FileWriter | _DatasetWriter
        if dataset_format is None:
            writer = _FileWriter(output_directory, draw, font)
        else:
            writer = _DatasetWriter(output_directory, dataset_format, detector.classes)
        stack.enter_context(closing(writer))
        bar = stack.enter_context(create_progress_bar())
        task = bar.add_task("", total=len(files))
        remaining = enumerate(files, 1)

        def track_results(results: Iterable[DetectionResult]) -> Iterable[Any]:
            for result in results:
                if not result.frame_index:  # the next file that could be read
                    index, file = next(item for item in remaining if item[1].path == result.path)
                frame = "" if result.frame_index is None else f" frame {result.frame_index + 1}"
                bar.update(task, completed=index, description=ascii(file.name.name)[1:-1] + frame)
                summary.detection_count += len(result)
                yield file.name, result

        results = detector.predict_stream(files, on_error=skip_file)
        _run_in_background(writer.write_result, track_results(results))
    return summary


def _run_in_background(function: Callable[..., None], calls: Iterable[Sequence[Any]]) -> None:
    """Call `function` in order in one thread, while this thread produces the next arguments."""
    pending: deque[Future[None]] = deque()
    with ThreadPoolExecutor(1) as pool:
        for arguments in calls:
            pending.append(pool.submit(function, *arguments))
            if len(pending) > _MAX_PENDING_WRITES:
                pending.popleft().result()
        for future in pending:
            future.result()


class _FileWriter:
    """A `.json` file per image and a `.jsonl` file per video, and their annotated copies."""

    def __init__(self, directory: Path, draw: bool, font: str | None) -> None:
        self._directory, self._draw, self._font = directory, draw, font
        self._video_files = ExitStack()

    def write_result(self, name: Path, result: DetectionResult) -> None:
        if not result.frame_index:
            self.close()
        if result.frame_index is None:
            self._write_image(name, result)
        else:
            self._write_frame(name, result)

    def close(self) -> None:
        self._video_files.close()

    def _write_image(self, name: Path, result: DetectionResult) -> None:
        suffix = name.suffix if name.suffix.lower() in (".jpg", ".jpeg", ".png") else ".jpg"
        json_path, image_path = self._find_unused_paths(name, ".json", suffix)
        width, height = result.image_size
        record = dict(source=result.path, width=width, height=height, detections=result.to_list())
        with json_path.open("x") as stream:
            stream.write(json.dumps(record))
        if self._draw:
            result.draw(self._font).save(image_path, quality=90, compress_level=1)

    def _write_frame(self, name: Path, result: DetectionResult) -> None:
        assert result.path is not None and result.timestamp is not None
        if result.frame_index == 0:
            json_path, video_path = self._find_unused_paths(name, ".jsonl", ".mp4")
            self._lines = self._video_files.enter_context(json_path.open("x", buffering=1))
            if self._draw:
                self._video = VideoWriter(video_path, result.image_size, result.path)
                self._video_files.callback(self._video.close)
        time = round(result.timestamp, 6)
        record = dict(frame=result.frame_index, time=time, detections=result.to_list())
        self._lines.write(json.dumps(record) + "\n")
        if self._draw:
            self._video.write_frame(np.asarray(result.draw(self._font)), result.timestamp)

    def _find_unused_paths(self, name: Path, json_suffix: str, media_suffix: str) -> list[Path]:
        """Paths with a common stem, numbered if necessary, at which no file exists."""
        target = self._directory / name
        target.parent.mkdir(parents=True, exist_ok=True)
        stems = itertools.chain([name.stem], (f"{name.stem}-{n}" for n in itertools.count(2)))
        candidates = (
            [target.with_name(stem + suffix) for suffix in (json_suffix, media_suffix)]
            for stem in stems
        )
        checked_count = 2 if self._draw else 1
        return next(
            paths for paths in candidates if not any(map(os.path.lexists, paths[:checked_count]))
        )


class _DatasetWriter:
    """Each image, and each frame of a video, with its detections as labels."""

    def __init__(self, directory: Path, dataset_format: str, classes: Sequence[str]) -> None:
        try:
            from fcos_ext.formats.writers import create_dataset_writer
        except ModuleNotFoundError as error:  # the small install
            raise UserError(f"--to-dataset needs: pip install lxml pyyaml ({error})") from None
        self._writer = create_dataset_writer(directory, dataset_format, classes)

    def write_result(self, name: Path, result: DetectionResult) -> None:
        path, pixels = str(result.path), None
        if result.frame_index is not None:
            path, pixels = f"{name.stem}_frame{result.frame_index:06}.jpg", result.load_image()
        self._writer.add_image(
            path, result.image_size, result.boxes, result.labels, result.scores, pixels=pixels
        )

    def close(self) -> None:
        self._writer.close()
