"""Skipping steps whose loss or gradient isn't finite, without waiting for the device."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch
from mmdet.registry import OPTIM_WRAPPERS
from mmengine.optim import OptimWrapper
from torch import Tensor, nn
from torch.nn.modules.batchnorm import _BatchNorm

from fcos_ext.kernels.precision import get_fastest_dtype

MAX_CONSECUTIVE_SKIPS = 10


@OPTIM_WRAPPERS.register_module()
class GuardedOptimWrapper(OptimWrapper):
    """Skips and counts any step whose loss or gradient isn't finite. Scales fp16's loss.

    A fused optimizer skips on the device; any other makes the host wait for the gradients.

    Args:
        optimizer: as in mmengine.
        accumulative_counts: as in mmengine.
        clip_grad: as in mmengine.
    """

    def __init__(
        self,
        optimizer: torch.optim.Optimizer,
        accumulative_counts: int = 1,
        clip_grad: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(optimizer, accumulative_counts, clip_grad and dict(clip_grad))
        self._parameters = [p for group in optimizer.param_groups for p in group["params"]]
        device = self._parameters[0].device
        self._skipped, self._skipped_in_a_row = torch.zeros(2, device=device)
        needs_scaling = get_fastest_dtype(device) == torch.float16
        self._scaler = torch.amp.GradScaler(device.type, 2.0**10, enabled=needs_scaling)
        self._norms: list[_BatchNorm] | None = None
        self._statistics_before: list[tuple[list[Tensor], Tensor]] | None = None

    @property
    def skipped(self) -> int:
        """The number of skipped steps. Reading it synchronizes a GPU."""
        return int(self._skipped)

    @property
    def skipped_in_a_row(self) -> int:
        """Stays at `MAX_CONSECUTIVE_SKIPS` once it gets there. Reading it synchronizes a GPU."""
        return int(self._skipped_in_a_row)

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        if self._norms is None:
            self._norms = [module for module in model.modules() if isinstance(module, _BatchNorm)]
        if self._statistics_before is None:  # a bad batch reaches these in the forward pass
            buffers = [b for norm in self._norms if norm.training for b in norm.buffers()]
            groups = ([b for b in buffers if b.is_floating_point() == flag] for flag in (0, 1))
            self._statistics_before = [
                (group, _concatenate_tensors(group)) for group in groups if group
            ]
        with super().optim_context(model):
            yield

    def backward(self, loss: Tensor, **kwargs: Any) -> None:
        # 1, or NaN if the loss isn't finite. Through the gradients, that reaches every rank.
        factor = 1 + 0 * loss.detach()
        super().backward(self._scaler.scale(loss * factor), **kwargs)

    def step(self, **kwargs: Any) -> None:
        self._scaler.unscale_(self.optimizer)
        is_finite = self._clip_gradients().isfinite()
        found_inf = (~is_finite).float()
        if self._can_skip_on_device():
            self.optimizer.found_inf = found_inf
            self.optimizer.step(**kwargs)
            del self.optimizer.found_inf
        elif is_finite:
            self.optimizer.step(**kwargs)
        for buffers, before in self._statistics_before or ():
            values = torch.where(is_finite, _concatenate_tensors(buffers), before)
            targets = [buffer.view(-1) for buffer in buffers]
            torch._foreach_copy_(targets, values.split([len(target) for target in targets]))
        self._statistics_before = None
        self._skipped = self._skipped + found_inf
        is_reset = is_finite & (self._skipped_in_a_row < MAX_CONSECUTIVE_SKIPS)
        self._skipped_in_a_row = torch.where(is_reset, 0, self._skipped_in_a_row + found_inf)
        self._scaler.update()

    def _clip_gradients(self) -> Tensor:
        """Apply any `clip_grad`, and return the gradients' norm before it."""
        parameters = [parameter for parameter in self._parameters if parameter.grad is not None]
        if self.clip_grad_kwargs and self.clip_func is nn.utils.clip_grad_norm_:
            norm = self.clip_func(parameters, **self.clip_grad_kwargs)
            self.message_hub.update_scalar(f"train/{self.grad_name}", norm)
            return norm
        norm = nn.utils.get_total_norm([parameter.grad for parameter in parameters])
        if self.clip_grad_kwargs:
            self.clip_func(parameters, **self.clip_grad_kwargs)
        return norm

    def _can_skip_on_device(self) -> bool:
        groups = self.optimizer.param_groups
        if not all(group.get("fused") and not group.get("dampening") for group in groups):
            return False
        if isinstance(self.optimizer, torch.optim.SGD) and not self.optimizer.state:
            # torch leaves the momentum uninitialized if the first step is skipped.
            for parameter in self._parameters:
                self.optimizer.state[parameter]["momentum_buffer"] = torch.zeros_like(parameter)
        return True

    def state_dict(self) -> dict[str, Any]:
        guard = dict(skipped=self.skipped, loss_scaler=self._scaler.state_dict())
        return {**super().state_dict(), "guard": guard}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        guard = state_dict.pop("guard", {})
        self._skipped = torch.full_like(self._skipped, guard.get("skipped", 0))
        if guard.get("loss_scaler"):
            self._scaler.load_state_dict(guard["loss_scaler"])
        super().load_state_dict(state_dict)


def _concatenate_tensors(tensors: list[Tensor]) -> Tensor:
    return torch.cat([tensor.view(-1) for tensor in tensors])
