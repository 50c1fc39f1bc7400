"""The registered metric."""

import fcos_ext.compat.patches  # noqa: F401

from fcos_ext.evaluation.metric import DetectionMetric

__all__ = ["DetectionMetric"]
