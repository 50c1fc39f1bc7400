"""Selecting the device, and initializing the process group."""

import functools
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import torch
from mmengine.dist import init_dist, is_distributed

from fcos_ext.errors import UserError
from fcos_ext.terminal import print_warning


def select_device(name: str | None = None) -> torch.device:
    """Return the device `name`; by default CUDA if it is usable, else the CPU. MPS is opt-in."""
    try:
        device = torch.device(name or "cuda")
    except RuntimeError:
        raise UserError(f"{name!r} is not a device. Try cpu, cuda, cuda:1 or mps.") from None
    if device.type == "cuda" and (problem := _diagnose_cuda(device)):
        if name:
            raise UserError(problem)
        _print_warning_once(f"Running on the CPU. {problem}")
        return torch.device("cpu")
    if device.type == "cpu" or not (name or torch.cuda.is_available()):
        return torch.device("cpu")
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    count = (
        torch.accelerator.device_count() if accelerator and accelerator.type == device.type else 0
    )
    if (device.index or 0) >= count:
        raise UserError(f"There is no device {name}: torch sees {count} of that type.")
    return device


_print_warning_once = functools.cache(print_warning)


def _diagnose_cuda(device: torch.device) -> str | None:
    """Return why this torch can't use an NVIDIA GPU that is present, and the fix; else None."""
    if not torch.cuda.is_available():
        if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1") or not shutil.which("nvidia-smi"):
            return None
        query = ["nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader"]
        result = subprocess.run(query, capture_output=True, text=True)
        if result.returncode or not result.stdout:
            return None
        gpu_name, _, driver = result.stdout.splitlines()[0].rpartition(", ")
        if torch.version.cuda is None:
            cause, fix = "it is a CPU build", "Install a CUDA build"
        else:
            cause = f"its CUDA {torch.version.cuda} doesn't start on driver {driver}"
            fix = "Upgrade the NVIDIA driver, or install a build for an older CUDA"
    else:
        if torch.version.hip or (device.index or 0) >= torch.cuda.device_count():
            return None
        major, minor = torch.cuda.get_device_capability(device)
        targets = re.findall(r"(sm|compute)_(\d+)(\d)", " ".join(torch.cuda.get_arch_list()))
        # A binary runs on later minor versions; PTX ("compute") is compiled for any later GPU.
        if not targets or any(
            (int(target_major), int(target_minor)) <= (major, minor)
            and (code_type == "compute" or int(target_major) == major)
            for code_type, target_major, target_minor in targets
        ):
            return None
        gpu_name = torch.cuda.get_device_name(device)
        cause, fix = f"it has no kernels for sm_{major}{minor}", "Install a build that has them"
    return (
        f"torch {torch.__version__} can't use the {gpu_name}: {cause}. "
        f"{fix} (https://pytorch.org/get-started/locally/), or pass --device cpu."
    )


def init_process_group(launcher: str, device: torch.device, settings: Mapping[str, Any]) -> None:
    """Initialize NCCL through mmengine, or gloo on CPUs, where mmengine would call into CUDA.

    Args:
        launcher: "none", "pytorch", "slurm" or, on GPUs, "mpi".
        device: selects the back end.
        settings: the config's `env_cfg.dist_cfg`.
    """
    if launcher == "none" or is_distributed():
        return
    if launcher == "pytorch" and "RANK" not in os.environ:
        raise UserError("--launcher pytorch needs torchrun to start the processes.")
    if device.type == "cuda":
        init_dist(launcher, **{"backend": "nccl", **settings})
        return
    if launcher == "slurm":
        os.environ.update(RANK=os.environ["SLURM_PROCID"], WORLD_SIZE=os.environ["SLURM_NTASKS"])
        os.environ.setdefault("MASTER_PORT", str(settings.get("port", 29500)))
        if "MASTER_ADDR" not in os.environ:
            hosts = ["scontrol", "show", "hostname", os.environ["SLURM_NODELIST"]]
            os.environ["MASTER_ADDR"] = subprocess.check_output(hosts, text=True).split()[0]
    elif launcher != "pytorch":
        raise UserError(f"On CPUs the launcher is pytorch or slurm, not {launcher}.")
    torch.distributed.init_process_group(
        "gloo", timeout=timedelta(seconds=settings.get("timeout", 1800))
    )
