"""Starting a run's processes, and building its Runner."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import torch
from mmdet.registry import RUNNERS
from mmengine.config import Config
from mmengine.dist import broadcast_object_list, get_world_size, is_main_process
from mmengine.runner import Runner

from fcos_ext.config.recipe import Hardware
from fcos_ext.engine.hardware import init_process_group, select_device
from fcos_ext.errors import UserError
from fcos_ext.files import create_numbered_directory


def select_launcher(launcher: str) -> str:
    """Return `launcher`, or "pytorch" under torchrun, where it needn't be named."""
    under_torchrun = int(os.environ.get("WORLD_SIZE", 1)) > 1 and "RANK" in os.environ
    return "pytorch" if launcher == "none" and under_torchrun else launcher


def start_processes(cfg: Config) -> Hardware:
    """Join the other ranks as the `launcher` and `device` of `cfg` say, and describe this one."""
    device = select_device(cfg.get("device"))
    init_process_group(cfg.launcher, device, cfg.get("env_cfg", {}).get("dist_cfg", {}))
    # All of the memory, not what is free, so that the same command makes the same choices.
    memory_bytes = psutil.virtual_memory().total
    if device.type == "cuda":
        memory_bytes = torch.cuda.get_device_properties(device).total_memory
    return Hardware(device.type, memory_bytes, get_world_size(), count_cores_per_rank())


def count_cores_per_rank() -> int:
    """Return this process's CPU affinity, divided among the ranks on the node that share it."""
    core_count = os.process_cpu_count() or 1
    if "LOCAL_WORLD_SIZE" in os.environ:  # torchrun
        return core_count // int(os.environ["LOCAL_WORLD_SIZE"])
    return min(core_count, int(os.environ.get("SLURM_CPUS_PER_TASK", core_count)))


def create_work_directory(name: str, dataset_directory: Path | None) -> str:
    """Create `work_dirs/NAME-N` outside `dataset_directory`, and return its path on every rank."""
    paths = [str(create_numbered_directory(name, dataset_directory)) if is_main_process() else ""]
    broadcast_object_list(paths)
    return paths[0]


def build_runner(cfg: Config) -> Runner:
    """Build the Runner that the resolved config `cfg` names."""
    return RUNNERS.build(cfg)


@contextmanager
def translate_build_errors() -> Iterator[None]:
    """Raise a UserError for a misspelled type or key, which surfaces in mmengine's builder."""
    try:
        yield
    except (KeyError, TypeError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        is_call = "argument" in str(error) and "__init__" in str(error)
        if not is_call and frames[-1].name != "build_from_cfg":
            raise
        reason = str(error.args[0]).partition(" Please check")[0]
        raise UserError(f"The config can't be built: {reason}") from None
