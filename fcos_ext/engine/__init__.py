"""The runner, its loops, optimizer and hooks."""

import fcos_ext.compat.patches  # noqa: F401

from fcos_ext.engine.guard import GuardedOptimWrapper
from fcos_ext.engine.hooks.checkpoint import RunCheckpointHook
from fcos_ext.engine.hooks.data_check import DataCheckHook
from fcos_ext.engine.hooks.progress import ProgressHook
from fcos_ext.engine.loop import ResumableIterLoop, ResumableLoop
from fcos_ext.engine.muon import MuonAdamW
from fcos_ext.engine.optim import GroupedOptimConstructor, WarmupLR
from fcos_ext.engine.runner import FCOSRunner

__all__ = [
    "DataCheckHook",
    "FCOSRunner",
    "GroupedOptimConstructor",
    "GuardedOptimWrapper",
    "MuonAdamW",
    "ProgressHook",
    "ResumableIterLoop",
    "ResumableLoop",
    "RunCheckpointHook",
    "WarmupLR",
]
