"""Importing the FCOS checkpoints of torchvision, mmdet and AdelaiDet."""

import fcos_ext.plugin  # noqa: F401
