"""The registered dataset and transforms. As everywhere in mmdet, `results["img"]` is BGR."""

import fcos_ext.compat.patches  # noqa: F401

from fcos_ext.data.dataset import DetectionDataset
from fcos_ext.data.random_view import RandomView
from fcos_ext.data.transforms import FitImage, LoadUprightImage, RandomColor

__all__ = ["DetectionDataset", "FitImage", "LoadUprightImage", "RandomColor", "RandomView"]
