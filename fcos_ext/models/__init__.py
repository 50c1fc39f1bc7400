"""The registered modules. Each is a thin layer over `fcos_ext.ops`."""

import fcos_ext.compat.patches  # noqa: F401

from fcos_ext.models.assigner import FCOSAssigner
from fcos_ext.models.backbone import TimmBackbone
from fcos_ext.models.detector import FCOSDetector
from fcos_ext.models.head import ImprovedFCOSHead
from fcos_ext.models.loss import FCOSGIoULoss
from fcos_ext.models.neck import FCOSFPN
from fcos_ext.models.vit_adapter import ViTAdapter

__all__ = [
    "FCOSFPN",
    "FCOSAssigner",
    "FCOSDetector",
    "FCOSGIoULoss",
    "ImprovedFCOSHead",
    "TimmBackbone",
    "ViTAdapter",
]
