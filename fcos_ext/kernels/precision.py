"""Which number format a device computes fastest."""

import torch


def get_fastest_dtype(device: torch.device) -> torch.dtype:
    """bf16 if `device` has it (AMX, AVX-512 BF16, Ampere on), fp16 on older GPUs, else fp32."""
    if device.type == "cuda":
        major, _ = torch.cuda.get_device_capability(device)
        return torch.bfloat16 if major >= 8 else torch.float16
    if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported():  # AMX CPUs have it too
        return torch.bfloat16
    return torch.float32
