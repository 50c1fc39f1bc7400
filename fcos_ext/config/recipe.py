"""The rules that choose each "auto" from the data and the hardware. They are pure functions."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from fcos_ext.config.settings import AUTO, KEYS, RecipeSettings
from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.records import Split
from fcos_ext.images.tiles import MIN_OVERLAP

_TINY_BOX_PIXELS = 12  # under a stride and a half of P3
_LARGE_BOX_PIXELS = 224  # about the receptive field of ResNet-18 at stride 16
_MIN_BOX_PIXELS = 8  # two strides of the finest level
_TILE_PIXELS = 1024
_MIN_STEPS = 1000
_LARGE_CROP_PIXELS = 512**2  # a run has too few such crops for `_MIN_STEPS` batches of 4


@dataclass(frozen=True)
class Hardware:
    """The device type, its total memory, the number of ranks, and the CPU cores of one rank."""

    device_type: str
    memory_bytes: int
    world_size: int
    core_count: int


class DatasetStatistics:
    """The images and boxes of the training `split`.

    Box lengths are fractions of the length that `image_size` scales: the image's long side or,
    for a box that a tile holds, `tile_size`.
    """

    def __init__(self, split: Split, tile_size: int | None = None) -> None:
        if not len(boxes := split.boxes):
            raise UserError("The train split has no boxes to train on.")
        self.split, self.image_count = split, len(split)
        self.image_sizes = np.minimum(split.sizes, tile_size or split.sizes)
        self.labels, self.image_indices = split.labels, split.image_indices
        self.long_sides = self.image_sizes.max(1)
        sides, lengths = boxes[:, 2:] - boxes[:, :2], self.long_sides[self.image_indices]
        if tile_size is not None:  # prediction takes large objects from the whole image
            is_large = sides.max(1) > MIN_OVERLAP * tile_size
            lengths = np.where(is_large, split.sizes.max(1)[self.image_indices], lengths)
        self.box_sides = sides / lengths[:, None]
        # By its area alone, a thin box would seem large and be shrunk to a line.
        self.box_sizes = np.minimum(np.sqrt(self.box_sides.prod(1)), 3 * self.box_sides.min(1))
        self.small_box = float(np.percentile(self.box_sizes, 5))
        # Counted by image, since images with large objects have few boxes.
        starts = np.unique(self.image_indices, return_index=True)[1]
        self.labeled_image_count = len(starts)
        self.largest_box_p80, self.largest_box_p95 = np.percentile(
            np.maximum.reduceat(self.box_sides, starts), [80, 95], axis=0, method="lower"
        )
        self.large_box = float(max(np.percentile(self.box_sides.max(1), 99), *self.largest_box_p95))

    @cached_property
    def native_size(self) -> float:
        """The median long side of the images that hold the small boxes."""
        return np.median(self.long_sides[self.image_indices[self.box_sizes <= self.small_box]])

    @cached_property
    def image_shape(self) -> np.ndarray:
        """The median width and height, enlarged to hold the objects of both orientations."""
        median = np.median(self.image_sizes / self.long_sides[:, None], axis=0)
        return np.maximum(median, self.largest_box_p80)


@dataclass(frozen=True)
class Recipe:
    """Settings without an "auto", and by setting name the reason for each value that was chosen."""

    settings: RecipeSettings
    reasons: dict[str, str]


type Choice = tuple[Any, str]


def _choose_tile_size(s: RecipeSettings, data: DatasetStatistics, _: Hardware) -> Choice:
    max_size = s.image_size_range[1]
    small_box = data.small_box * max_size
    if small_box >= _MIN_BOX_PIXELS or data.native_size <= 1.25 * max_size:
        return None, "whole images keep the small objects"
    # Tiles are shrunk only as far as brings the small objects to `small_box_pixels`.
    shrink_factor = max(data.small_box * data.native_size / s.small_box_pixels, 1)
    size = _round_to_32(min(_TILE_PIXELS, max_size) * shrink_factor)
    return size, f"whole images would shrink the 5th percentile of boxes to {small_box:.1f} px"


def _choose_image_size(s: RecipeSettings, data: DatasetStatistics, _: Hardware) -> Choice:
    size = min(s.small_box_pixels / data.small_box, data.native_size)
    size = _round_to_32(np.clip(size, *s.image_size_range))
    return size, f"the 5th percentile of box sizes is then {data.small_box * size:.0f} px"


def _choose_finest_stride(s: RecipeSettings, data: DatasetStatistics, _: Hardware) -> Choice:
    if data.small_box * s.image_size < _TINY_BOX_PIXELS:
        return 4, "objects are tiny"
    return 8, "objects are large enough"


def _choose_backbone_stride(s: RecipeSettings, data: DatasetStatistics, _: Hardware) -> Choice:
    if data.large_box * s.image_size > _LARGE_BOX_PIXELS:
        return 32, "objects are large"
    return 16, "objects are too small to need the last stage"


def _choose_crop_size(s: RecipeSettings, data: DatasetStatistics, _: Hardware) -> Choice:
    """A box that no crop holds is never trained on, so a rare class of large boxes counts too."""
    lengths = data.box_sides.max(1)
    by_class = (lengths[data.labels == label] for label in np.unique(data.labels))
    # Never a class's largest box, which may be an outlier.
    large = [np.percentile(sides, 90, method="lower") for sides in by_class if len(sides) > 1]
    needed = float(max(2 * np.percentile(lengths, 95), 1.25 * max([*data.largest_box_p95, *large])))
    limit = max(s.crop_side, needed * s.image_size)
    size = [_round_to_32(min(side * s.image_size, limit)) for side in data.image_shape]
    return size, "the median image, or as much of it as its objects need"


def _choose_stage2_crop_size(s: RecipeSettings, data: DatasetStatistics, _: Hardware) -> Choice:
    if not s.stage2_fraction:
        return None, "there is no second stage"
    sides = np.minimum(data.image_shape * s.image_size, 2 * np.array(s.crop_size))
    return [_round_to_32(side) for side in sides], (
        f"the last {s.stage2_fraction:.0%} of the run sees the median image, or up to twice the "
        "crop's sides"
    )


def _choose_epochs(s: RecipeSettings, data: DatasetStatistics, hardware: Hardware) -> Choice:
    megapixels = s.megapixels
    if isinstance(megapixels, Mapping):
        megapixels = megapixels["cpu" if hardware.device_type == "cpu" else "gpu"]
    pixels, stage2_pixels = _count_sample_pixels(s)
    mean_pixels = pixels + (s.stage2_fraction or 0) * (stage2_pixels - pixels)
    by_pixels = megapixels * 1e6 / (mean_pixels * data.image_count)
    # At least a tenth, so that empty images can't make a run endless.
    by_crops = s.fewest_crops / max(data.labeled_image_count, data.image_count / 10)
    epochs = int(np.clip(round(max(by_pixels, by_crops)), *s.epochs_range))
    return epochs, f"{data.image_count * epochs:,} crops in all"


def _choose_batch_size(s: RecipeSettings, data: DatasetStatistics, hardware: Hardware) -> Choice:
    pixels, stage2_pixels = _count_sample_pixels(s)
    by_memory = 0.5 * hardware.memory_bytes / (s.bytes_per_pixel * stage2_pixels)
    by_steps = data.image_count * (s.epochs or 0) / (_MIN_STEPS * hardware.world_size)
    min_size = 2 if pixels > _LARGE_CROP_PIXELS else 4
    size = 2 ** int(math.log2(max(min(by_memory, max(by_steps, min_size), 16), 1)))
    steps = s.max_iters or math.ceil(data.image_count / (size * hardware.world_size)) * s.epochs
    if by_memory < min_size:
        return size, "limited by memory"
    return size, f"it fits, and gives {steps:,} steps"


def _choose_val_interval(s: RecipeSettings, *_: Any) -> Choice:
    return math.ceil((s.max_iters or s.epochs) / 6), "about six validations in the run"


# In order: a rule may read the settings above it.
RULES: dict[str, Callable[[RecipeSettings, DatasetStatistics, Hardware], Choice]] = {
    "tile_size": _choose_tile_size,
    "image_size": _choose_image_size,
    "finest_stride": _choose_finest_stride,
    "backbone_stride": _choose_backbone_stride,
    "crop_size": _choose_crop_size,
    "calm_crop_size": _choose_stage2_crop_size,
    "epochs": _choose_epochs,
    "batch_size": _choose_batch_size,
    "val_interval": _choose_val_interval,
}


def resolve_recipe(
    settings: RecipeSettings, statistics: DatasetStatistics | None, hardware: Hardware
) -> Recipe:
    """Choose a value for each setting that is "auto".

    Args:
        settings: the validated keys.
        statistics: of the training data; None if it isn't a DetectionDataset.
        hardware: what the run has to train on.
    """
    reasons: dict[str, str] = {}
    unresolved = [name for name in RULES if getattr(settings, name) == AUTO]
    if statistics is None:
        if unresolved:
            raise UserError(
                "These keys are 'auto', which needs --data PATH or a DetectionDataset: "
                f"{format_list([KEYS[name].path for name in unresolved])}. Or set each of them."
            )
        return Recipe(settings, reasons)
    for name, rule in RULES.items():
        if name in unresolved:
            value, reasons[name] = rule(settings, statistics, hardware)
            settings = replace(settings, **{name: value})
        if name == "tile_size" and settings.tile_size is not None:
            statistics = DatasetStatistics(statistics.split, settings.tile_size)
    large_box = statistics.large_box * (settings.image_size or 0)
    if settings.backbone_stride == 16 and large_box > _LARGE_BOX_PIXELS:
        reasons["backbone_stride"] = f"as set, but 32 suits boxes of {large_box:.0f} px"
    return Recipe(settings, reasons)


def choose_loader_settings(phase: str, hardware: Hardware) -> dict[str, int]:
    """Return the values for an "auto" in the train, val or test loader, as `phase` says."""
    if hardware.device_type == "cpu":  # workers would only take cores from the network
        return dict(num_workers=0, batch_size=1)
    max_workers = 12 if phase == "train" else 4
    return dict(num_workers=max(min(hardware.core_count - 1, max_workers), 1), batch_size=8)


def _count_sample_pixels(s: RecipeSettings) -> tuple[int, int]:
    """Return the pixels of a training sample in the first and the second stage."""
    if s.crop_size is None:
        return s.image_size**2, s.image_size**2
    return math.prod(s.crop_size), math.prod(s.stage2_crop)


def _round_to_32(length: float) -> int:
    return max(32 * round(length / 32), 64)
