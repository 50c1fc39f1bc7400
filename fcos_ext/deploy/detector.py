"""`Detector`: images in, detections out."""

# ruff: noqa: E402

import dataclasses
import importlib.util
import itertools
import numbers
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, overload

import numpy as np

from fcos_ext.compat import opencv

opencv.require_opencv()

from fcos_ext.deploy.inputs import (
    ImageInput,
    ImageSource,
    PreparedImage,
    capture_input,
    logger,
    prepare_image,
)
from fcos_ext.deploy.media_files import MediaFile, list_media_files
from fcos_ext.deploy.metadata import MAX_SIDE, MIN_SIDE, Backend
from fcos_ext.deploy.result import DetectionResult
from fcos_ext.deploy.runtimes import OnnxBackend, OpenVinoBackend, read_openvino
from fcos_ext.errors import UserError, format_list
from fcos_ext.files import fetch_file
from fcos_ext.formats.tree import normalize_name
from fcos_ext.images.detections import DetectionArrays, rescale_detections
from fcos_ext.images.pixels import Pixels
from fcos_ext.images.tiles import detect_tiled
from fcos_ext.images.video import read_frames

ErrorHandler = Callable[[UserError], object]

_MAX_DEFAULT_BATCH_SIZE = 16
_MAX_DECODE_THREADS = 8
_LARGE_IMAGE_FACTOR = 4  # an image that is shrunk by more than this triggers a notice


class Detector:
    """Detects objects with a checkpoint, an `.onnx` or an OpenVINO `.xml`. Threads may share one.

    Args:
        model_path: a path or a URL.
        score_thr: the minimum score that is returned. By default the one with the best F1 on val,
            which the model stores, or else 0.3.
        precision: "auto", the fastest that the device computes natively, or "fp32".
        device: by default a GPU, if the model's runtime has one.
        config: for a checkpoint whose model has modules of your own.
        tile_size: detect in overlapping tiles of this many source pixels; 0 disables tiling.
            By default the model's.
        image_size: the long side that an image or a tile is resized to. By default the model's.
        nms_iou: the IoU above which NMS removes the weaker of two boxes. By default the model's.
        max_detections: the limit per image. By default there is none.
        classes: the names of the classes to return. By default all.
        batch_size: the number of images or tiles per forward pass. By default it follows the
            device and the image size.
    """

    def __init__(
        self,
        model_path: str | os.PathLike[str],
        score_thr: float | None = None,
        precision: str = "auto",
        *,
        device: str | None = None,
        config: str | Path | None = None,
        tile_size: int | None = None,
        image_size: int | None = None,
        nms_iou: float | None = None,
        max_detections: int | None = None,
        classes: str | Sequence[str] | None = None,
        batch_size: int | None = None,
    ) -> None:
        if precision not in ("auto", "fp32"):
            raise UserError(f"precision is {precision!r}; it takes 'auto' or 'fp32'.")
        _validate_number("score_thr", score_thr, 0.0, 1.0)
        _validate_number("nms_iou", nms_iou, 0.0, 1.0)
        _validate_number("image_size", image_size, MIN_SIDE, MAX_SIDE)
        _validate_number("tile_size", tile_size or None, MIN_SIDE)
        _validate_number("max_detections", max_detections, 1)
        _validate_number("batch_size", batch_size, 1)
        self._backend = _open_backend(
            os.fspath(model_path), config, device and str(device), precision, nms_iou
        )
        stored = self._backend.metadata
        self.metadata = dataclasses.replace(
            stored,
            scale=stored.scale if image_size is None else [image_size, image_size],
            tile_size=stored.tile_size if tile_size is None else tile_size or None,
        )
        self.classes = stored.classes
        self.score_thr = stored.score_thr if score_thr is None else score_thr
        self.max_detections = max_detections
        area = max(self.metadata.scale) * min(self.metadata.scale)
        self.batch_size = batch_size or min(
            max(self._backend.batch_pixel_count // area, 1), _MAX_DEFAULT_BATCH_SIZE
        )
        self._is_selected_class = _select_classes(classes, self.classes)
        self.reports_large_image = not self.metadata.tile_size and tile_size is None

    @overload
    def __call__(self, images: ImageSource) -> DetectionResult: ...

    @overload
    def __call__(self, images: list[Any] | tuple[Any, ...]) -> list[DetectionResult]: ...

    def __call__(
        self, images: ImageSource | list[Any] | tuple[Any, ...]
    ) -> DetectionResult | list[DetectionResult]:
        """Detect in `images`: a path, encoded bytes, a PIL image, an RGB array, or a list."""
        if isinstance(images, list | tuple):
            return list(self.predict_stream(images))
        source = capture_input(images, self.metadata.pixel_mapping)
        return self._predict_batch([prepare_image(source, self.metadata)])[0]

    def predict_stream(
        self, source: ImageSource | Iterable[Any], *, on_error: ErrorHandler | None = None
    ) -> Iterator[DetectionResult]:
        """Yield one result per image or video frame, in order and in constant memory.

        Args:
            source: the path of a directory, a video or an image, or an iterable of images.
            on_error: is called with the `UserError` of each unreadable input, which is then
                skipped. By default the error is raised, after the results that precede it.
        """
        if isinstance(source, str | os.PathLike):
            source = list_media_files(source)
        elif isinstance(source, bytes | bytearray | memoryview) or not isinstance(source, Iterable):
            source = [source]
        elif isinstance(source, np.ndarray) and source.ndim != 4:
            raise UserError(f"An array of images has shape (N, H, W, C), not {source.shape}.")
        # An image to be tiled is held at full resolution, and its tiles are the batch.
        batch_size = 1 if self.metadata.tile_size else self.batch_size
        futures = self._prefetch_images(self._iterate_inputs(source), batch_size)
        for batch in itertools.batched(futures, batch_size, strict=False):
            images = []
            for future in batch:
                try:
                    images.append(future.result())
                except UserError as error:
                    yield from self._predict_batch(images)
                    images = []
                    if on_error is None:
                        raise
                    on_error(error)
            yield from self._predict_batch(images)

    def _iterate_inputs(self, sources: Iterable[Any]) -> Iterator[ImageInput | UserError]:
        for source in sources:
            try:
                if isinstance(source, MediaFile) and source.media_type == "video":
                    for index, (image, timestamp) in enumerate(read_frames(source.path)):
                        yield ImageInput(Pixels(image), source.path, index, timestamp)
                else:
                    image_source = source.path if isinstance(source, MediaFile) else source
                    yield capture_input(image_source, self.metadata.pixel_mapping)
            except UserError as error:
                yield error

    def _prefetch_images(
        self, inputs: Iterable[ImageInput | UserError], count: int
    ) -> Iterator[Future[PreparedImage]]:
        """Prepare `inputs` in threads, `count` ahead of the consumer."""

        def prepare_input(source: ImageInput | UserError) -> PreparedImage:
            if isinstance(source, UserError):
                raise source
            return prepare_image(source, self.metadata)

        pending: deque[Future[PreparedImage]] = deque()
        thread_count = min(count, os.process_cpu_count() or 1, _MAX_DECODE_THREADS)
        with ThreadPoolExecutor(thread_count) as pool:
            for source in inputs:
                pending.append(pool.submit(prepare_input, source))
                if len(pending) > count:
                    yield pending.popleft()
            yield from pending

    def _predict_batch(self, images: Sequence[PreparedImage]) -> list[DetectionResult]:
        if self.metadata.tile_size:
            detections = [
                detect_tiled(
                    prepared.image,
                    # The merge also uses detections below the threshold.
                    lambda tiles: self._backend.detect_batch(tiles, self.score_thr / 2),
                    scale=self.metadata.scale,
                    tile_size=self.metadata.tile_size,
                    batch_size=self.batch_size,
                )
                for prepared in images
            ]
        else:
            inputs = [prepared.image for prepared in images]
            outputs = self._backend.detect_batch(inputs, self.score_thr) if inputs else []
            detections = [
                rescale_detections(output, prepared.image.shape[1::-1], prepared.size)
                for prepared, output in zip(images, outputs, strict=True)
            ]
        return list(map(self._create_result, images, detections, strict=True))

    def _create_result(self, image: PreparedImage, detections: DetectionArrays) -> DetectionResult:
        long_side = max(image.image.shape[:2])
        if self.reports_large_image and max(image.size) > _LARGE_IMAGE_FACTOR * long_side:
            self.reports_large_image = False
            logger.warning(
                f"An image of {image.size[0]} x {image.size[1]} is shrunk to {long_side} px. That "
                "suits a photo like the training images. If it covers a larger area instead, "
                "set --tile-size (tile_size in Python) to the training images' long side."
            )
        is_kept = detections.scores.astype(np.float64) >= self.score_thr
        rows = np.flatnonzero(is_kept & self._is_selected_class[detections.labels])
        return DetectionResult(
            *detections.select_rows(rows[: self.max_detections]),
            classes=self.classes,
            image_size=image.size,
            load_image=image.load_image,
            path=image.source.path,
            frame_index=image.source.frame_index,
            timestamp=image.source.timestamp,
        )


def _validate_number(name: str, value: Any, minimum: float, maximum: float | None = None) -> None:
    """An integer `minimum` requires an integer `value`. None is always valid."""
    is_integer = isinstance(minimum, int)
    is_number = isinstance(value, numbers.Integral if is_integer else numbers.Real)
    if value is not None and not (is_number and minimum <= value <= (maximum or value)):
        limits = f"of at least {minimum}" if maximum is None else f"from {minimum} to {maximum}"
        expected = "an integer" if is_integer else "a number"
        raise UserError(f"{name} is {value!r}; it takes {expected} {limits}.")


def _select_classes(names: str | Sequence[str] | None, classes: Sequence[str]) -> np.ndarray:
    """A mask by label. A name matches exactly or, failing that, in any case and Unicode form."""
    mask = np.full(len(classes), names is None)
    for name in [names] if isinstance(names, str) else names or ():
        normalized = normalize_name(name) if isinstance(name, str) else None
        is_match = [
            known == name if name in classes else normalize_name(known) == normalized
            for known in classes
        ]
        if not any(is_match):
            raise UserError(f"The model has no class {name!r}. It has {format_list(classes)}.")
        mask |= is_match
    return mask


def _open_backend(
    source: str,
    config: str | Path | None,
    device: str | None,
    precision: str,
    nms_iou: float | None,
) -> Backend:
    base, suffix = os.path.splitext(source.partition("?")[0] if "://" in source else source)
    if suffix.lower() == ".onnx":
        return OnnxBackend(fetch_file(source).read_bytes(), source, device, nms_iou)
    if suffix.lower() == ".xml":
        xml, weights = (fetch_file(name).read_bytes() for name in (source, f"{base}.bin"))
        model = read_openvino(xml, weights, source)
        return OpenVinoBackend(model, source, device, precision, nms_iou)
    if importlib.util.find_spec("mmdet") is None:
        raise UserError(f"{source} needs the full install. This one runs .onnx and .xml files.")
    from fcos_ext.deploy.checkpoint_backend import CheckpointBackend

    return CheckpointBackend(source, config, device, precision, nms_iou)
