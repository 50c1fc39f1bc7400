"""Muon. torch's own takes no convolutions, and computes in bf16 on any CPU."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from mmdet.registry import OPTIMIZERS
from torch import Tensor

# Of Keller Jordan's Newton-Schulz iteration, which takes singular values to between 0.7 and 1.2.
_A, _B, _C, _ITERATIONS = 3.4445, -4.7750, 2.0315, 5
_ADAMW_RMS = 0.2  # of a typical update, so that both rules share a learning rate and weight decay


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.AdamW):
    """Convolutions step along their orthogonalized momentum; all other parameters follow AdamW.

    Args:
        params: as for any optimizer.
        momentum: Muon's, with Nesterov's correction.
        block: this many filters are orthogonalized together, which bounds the cost. A layer
            that doesn't divide into blocks, as the head's last ones rarely do, follows AdamW.
        include_linear: 2-D weights, as of a ViT's linear layers, follow Muon too.
        **adamw: the arguments of `torch.optim.AdamW`.
    """

    def __init__(
        self,
        params: Iterable[Any],
        *,
        momentum: float = 0.9,
        block: int = 64,
        include_linear: bool = False,
        **adamw: Any,
    ) -> None:
        super().__init__(params, **adamw)
        self.momentum, self.block, self.include_linear = momentum, block, include_linear
        self._step_supports_amp_scaling = False  # a GradScaler must unscale the gradients itself
        self._stacked_averages: dict[tuple[int, ...], Tensor] = {}

    def load_state_dict(self, state_dict: Any) -> None:
        super().load_state_dict(state_dict)
        self._stacked_averages = {}

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        """Like the fused optimizers, changes nothing where the attribute `found_inf` is 1."""
        by_group = [
            [p for p in group["params"] if p.grad is not None and self._uses_muon(p)]
            for group in self.param_groups
        ]
        gradients = {weight: weight.grad for weights in by_group for weight in weights}
        if gradients:
            found_inf = getattr(self, "found_inf", None)
            is_applied = next(iter(gradients)).new_ones(()) if found_inf is None else 1 - found_inf
            updates = self._compute_updates(list(gradients), is_applied)
            for group, weights in zip(self.param_groups, by_group, strict=True):
                if weights:
                    decay = torch.rsub(is_applied, 1, alpha=group["lr"] * group["weight_decay"])
                    torch._foreach_mul_(weights, decay)
                    torch._foreach_sub_(weights, [updates[w] for w in weights], alpha=group["lr"])
        for weight in gradients:
            weight.grad = None  # so that AdamW skips it
        super().step()
        for weight, gradient in gradients.items():
            weight.grad = gradient

    def _uses_muon(self, parameter: Tensor) -> bool:
        is_eligible = parameter.ndim == 4 or (self.include_linear and parameter.ndim == 2)
        return is_eligible and parameter.shape[0] % self.block == 0

    def _compute_updates(self, weights: Sequence[Any], is_applied: Tensor) -> dict[Tensor, Tensor]:
        """Filters of one length are stacked, so the number of operations follows the shapes."""
        by_length = defaultdict(list)
        for weight in weights:
            by_length[weight.numel() // weight.shape[0]].append(weight)
        is_skipped = is_applied == 0
        new_weight, average_weight = is_applied * (1 - self.momentum), is_applied * self.momentum
        directions = []
        for bucket in by_length.values():
            gradients = self._stack_filters([weight.grad for weight in bucket]).masked_fill_(
                is_skipped, 0
            )
            average = self._get_stacked_average(bucket).lerp_(gradients, new_weight)
            directions.append(gradients.lerp_(average, average_weight))
        gains = [_ADAMW_RMS * max(self.block, length) ** 0.5 for length in by_length]
        updates: dict[Tensor, Tensor] = {}
        stacks = orthogonalize_matrices(directions, gains)
        for bucket, stack in zip(by_length.values(), stacks, strict=True):
            updates.update(zip(bucket, self._unstack_filters(stack, bucket), strict=True))
        return updates

    def _get_stacked_average(self, weights: Sequence[Tensor]) -> Tensor:
        """Each weight's `exp_avg` is a view of the result."""
        key = tuple(map(id, weights))
        averages = [self.state[weight].get("exp_avg") for weight in weights]
        stack = self._stacked_averages.get(key)
        if stack is None or any(view is None or view._base is not stack for view in averages):
            pairs = zip(averages, weights, strict=True)
            stack = self._stack_filters([torch.zeros_like(w) if a is None else a for a, w in pairs])
            self._stacked_averages[key] = stack
            for weight, view in zip(weights, self._unstack_filters(stack, weights), strict=True):
                self.state[weight].update(step=torch.zeros(()), exp_avg=view)
        return stack

    def _stack_filters(self, tensors: Sequence[Tensor]) -> Tensor:
        """From (O, I, H, W) or (O, I) tensors to (blocks, `block`, H W I)."""
        shape = -1, self.block, tensors[0].numel() // tensors[0].shape[0]
        return torch.cat([tensor.movedim(1, -1).reshape(shape) for tensor in tensors])

    def _unstack_filters(self, stack: Tensor, weights: Sequence[Tensor]) -> list[Tensor]:
        parts = stack.split([weight.shape[0] // self.block for weight in weights])
        return [
            part.view(weight.shape[0], *weight.shape[2:], -1).movedim(-1, 1)
            for part, weight in zip(parts, weights, strict=True)
        ]


def orthogonalize_matrices(batches: Sequence[Tensor], gains: Sequence[float]) -> list[Tensor]:
    """Return about gain U V^T for each U S V^T of the `batches`, which share their row count.

    Each iteration is X <- Z X, with Z a polynomial of X X^T. So it runs on those small square
    matrices, of all batches at once, and X itself is multiplied only twice.
    """
    gram = torch.cat([matrices @ matrices.mT for matrices in batches])
    if gram.is_cuda:  # where fp32 may mean TF32, whose errors the iteration would amplify
        gram = gram.double()
    squared_norm = gram.diagonal(dim1=1, dim2=2).sum(1)[:, None, None].clamp(min=1e-24)
    identity = torch.eye(gram.shape[1], device=gram.device)
    gram, product = gram / squared_norm, identity * squared_norm.rsqrt()
    for _ in range(_ITERATIONS):
        factor = torch.baddbmm(gram, gram, gram, beta=_B, alpha=_C).add_(identity, alpha=_A)
        gram, product = factor @ gram @ factor, factor @ product
    products = product.to(batches[0].dtype).split([len(matrices) for matrices in batches])
    products = torch._foreach_mul(products, list(gains))
    return [product @ matrices for product, matrices in zip(products, batches, strict=True)]
