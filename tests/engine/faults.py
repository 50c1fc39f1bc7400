"""A hook that injects a fault at given iterations. Configs import this with `custom_imports`."""

import glob
import os
import signal
from pathlib import Path

import torch
from mmdet.registry import HOOKS
from mmengine.hooks import Hook

from fcos_ext.compat.private_api import is_resuming


@HOOKS.register_module()
class FaultInjectionHook(Hook):
    def __init__(self, fault_type, steps, path=None):
        self.fault_type, self.steps, self.path = fault_type, steps, path

    def before_train_iter(self, runner, batch_idx, data_batch):
        if runner.iter not in self.steps or is_resuming(runner):
            return
        if self.fault_type == "nan":
            data_batch["inputs"][0] = data_batch["inputs"][0] * torch.nan
        elif self.fault_type == "sigterm":
            os.kill(os.getpid(), signal.SIGTERM)
        elif self.fault_type == "sigterm to all":
            os.killpg(0, signal.SIGTERM)
        elif self.fault_type == "corrupt image":
            for path in glob.glob(self.path):
                Path(path).write_bytes(b"no longer an image")
        elif self.fault_type == "memory":
            torch.empty(2**50)
        elif self.fault_type == "full disk":
            import resource

            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, resource.RLIM_INFINITY))
        elif self.fault_type == "kill in save":
            os.fsync = lambda descriptor: os.kill(os.getpid(), signal.SIGKILL)


def write_fault_config(base, fault_type, steps, extra="", **options):
    hook = dict(type="FaultInjectionHook", fault_type=fault_type, steps=list(steps), **options)
    Path("faulty.py").write_text(
        f"_base_ = {str(base)!r}\ncustom_imports = dict(imports=['tests.engine.faults'])\n"
        f"custom_hooks = [*_base_.get('custom_hooks', []), {hook!r}]\n{extra}"
    )
    return "faulty.py"
