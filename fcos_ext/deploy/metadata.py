"""What a model stores besides its network, and the interface of what runs it."""

import dataclasses
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from fcos_ext.errors import UserError
from fcos_ext.images.detections import DetectionArrays, rescale_detections
from fcos_ext.images.pixels import PixelMapping
from fcos_ext.images.resize import fit_image
from fcos_ext.images.tiles import detect_tiled

EXPORT_FORMAT_VERSION = 2
METADATA_KEY = "fcos_ext"  # in ONNX's metadata and OpenVINO's rt_info
NMS_IOU_INPUT = "nms_iou"  # an ONNX input that has a default value
MIN_SIDE, MAX_SIDE = 32, 16384


@dataclass(frozen=True)
class Metadata:
    """The settings of prediction.

    Attributes:
        classes: the class names, by label.
        scale: the long and short side that an image, or a tile, is resized to fit.
        score_thr: the default score threshold.
        pixel_mapping: how a file's values become the network's 8-bit input.
        tile_size: the tile side in source pixels, or None for whole images.
    """

    classes: list[str]
    scale: list[int]
    score_thr: float
    pixel_mapping: PixelMapping
    tile_size: int | None

    def to_json(self) -> str:
        """Serialize in the current export format."""
        return json.dumps({"format_version": EXPORT_FORMAT_VERSION, **dataclasses.asdict(self)})

    @classmethod
    def from_json(cls, text: str | None, source: object) -> Metadata:
        """Parse `text` of any released format version. `source` names the model in errors."""
        try:
            values = json.loads(text or "")
            version = values.pop("format_version")
            if version <= EXPORT_FORMAT_VERSION:
                return cls._from_values(values, version)
        except ValueError, KeyError, TypeError, AttributeError:
            raise UserError(
                f"{source} was not written by `fcos export`: its {METADATA_KEY!r} metadata is "
                "missing or invalid."
            ) from None
        raise UserError(
            f"{source} has format version {version}, which is newer than this release's "
            f"{EXPORT_FORMAT_VERSION}. Upgrade fcos_ext."
        )

    @classmethod
    def _from_values(cls, values: dict[str, Any], version: int) -> Metadata:
        if version == 1:
            values.update(pixel_mapping={}, tile_size=None)
        metadata = cls(**{**values, "pixel_mapping": PixelMapping(**values["pixel_mapping"])})
        if not 0 < min(metadata.scale) <= max(metadata.scale) <= MAX_SIDE:
            raise ValueError(metadata.scale)
        if metadata.tile_size is not None and metadata.tile_size < MIN_SIDE:
            raise ValueError(metadata.tile_size)
        return metadata


class Backend(Protocol):
    metadata: Metadata
    batch_pixel_count: int  # the total input area that a default batch has

    def detect_batch(
        self, images: list[np.ndarray], min_score: float = 0.0
    ) -> Sequence[Sequence[np.ndarray]]:
        """Return the boxes, scores and labels of each of the resized RGB `images`, best first.

        Detections below `min_score` may be omitted.
        """


def detect_objects(backend: Backend, image: np.ndarray) -> DetectionArrays:
    """Run `backend` on the RGB `image` of any size, with its stored scale and tile size."""
    scale, tile_size = backend.metadata.scale, backend.metadata.tile_size
    if tile_size:
        return detect_tiled(image, backend.detect_batch, scale=scale, tile_size=tile_size)
    resized = fit_image(image, scale)
    (output,) = backend.detect_batch([resized])
    return rescale_detections(output, resized.shape[1::-1], image.shape[1::-1])
