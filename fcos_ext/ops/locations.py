"""The pyramid's points, and the conversion between boxes and distances."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor


class Level(NamedTuple):
    stride: int
    height: int
    width: int


Levels = tuple[Level, ...]


def cache_constants[Result](function: Callable[..., Result]) -> Callable[..., Result]:
    """Memoize tensors that depend only on shapes. Under `torch.compile` they are traced instead."""
    cached = functools.lru_cache(maxsize=64)(torch.inference_mode(False)(function))

    @functools.wraps(function)
    def get_constants(*args: Any) -> Result:
        return function(*args) if torch.compiler.is_compiling() else cached(*args)

    return get_constants


def get_levels(maps: Sequence[Tensor], strides: Sequence[int]) -> Levels:
    """Pair each (N, C, H, W) map's size with its stride."""
    pairs = zip(maps, strides, strict=True)
    return tuple(Level(stride, map_.shape[-2], map_.shape[-1]) for map_, stride in pairs)


def count_points(levels: Sequence[Level]) -> list[int]:
    """Return H x W for each of `levels`."""
    return [level.height * level.width for level in levels]


def flatten_levels(maps: Sequence[Tensor]) -> Tensor:
    """Concatenate per-level (N, C, H, W) `maps` to one fp32 (N, L, C) tensor."""
    return torch.cat([map_.permute(0, 2, 3, 1).flatten(1, 2) for map_ in maps], dim=1).float()


def compute_point_coordinates(cells: Tensor, stride: int | Tensor) -> Tensor:
    """x = (i + 0.5) s, for the index i in `cells` and the `stride` s."""
    return (cells.float() + 0.5) * stride


@cache_constants
def generate_points(levels: Levels, device: torch.device) -> tuple[Tensor, Tensor]:
    """Return the (L, 2) coordinates and (L, 1) strides of all points of `levels`, on `device`."""
    points, strides = [], []
    for stride, height, width in levels:
        axes = torch.arange(width, device=device), torch.arange(height, device=device)
        cells = torch.stack(torch.meshgrid(*axes, indexing="xy"), dim=2).flatten(0, 1)
        points.append(compute_point_coordinates(cells, stride))
        strides.append(torch.full((height * width, 1), float(stride), device=device))
    return torch.cat(points), torch.cat(strides)


def encode_distances(points: Tensor, boxes: Tensor) -> Tensor:
    """l = x - x1, t = y - y1, r = x2 - x, b = y2 - y, for `points` (x, y) and `boxes`."""
    return torch.cat([points - boxes[..., :2], boxes[..., 2:] - points], dim=-1)


def decode_boxes(points: Tensor | float, distances: Tensor) -> Tensor:
    """The inverse of `encode_distances`: the boxes at `distances` from `points`."""
    top_left, bottom_right = distances.split(2, dim=-1)
    return torch.cat([points - top_left, points + bottom_right], dim=-1)
