"""Ablations with error bars, and the paper's analyses, on any dataset."""

import fcos_ext.plugin  # noqa: F401
