"""Replaying a network's forward and backward passes as CUDA graphs, one pair per input shape.

`torch.cuda.make_graphed_callables` does this for one shape. Here all shapes share one memory pool
and one set of gradient buffers, and a shape's first, eager step serves as its warm-up.
"""

import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils import _pytree as pytree

_MAX_GRAPH_COUNT = 256
# An eager step on a new shape needs as much memory again as the graphs' pool.
_MAX_MEMORY_FRACTION = 0.4


@dataclass
class _GraphPair:
    forward: torch.cuda.CUDAGraph
    backward: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    result: Any  # the function's, with `outputs` as its tensors
    outputs: list[Tensor]
    output_gradients: list[Tensor]
    parameter_gradients: list[Tensor]


class _PendingBackward:
    """Alive while a replayed forward pass still needs its activations."""


class GraphCache:
    """The CUDA graphs of one module. A copy of it is empty."""

    def __init__(self) -> None:
        self._reset_graphs(None)

    def __reduce__(self) -> tuple[Any, ...]:
        return GraphCache, ()

    def __len__(self) -> int:
        return sum(pair is not None for pair in self._pairs.values())

    def _reset_graphs(self, signature: object) -> None:
        self._signature = signature
        self._pairs: dict[object, _GraphPair | None] = {}
        self._pool: Any = None
        self._max_element_count = 0
        self._gradients: list[Tensor] = []
        self._pending: Callable[[], object] = lambda: None

    def run_function(
        self, function: Callable[..., Any], modules: Sequence[nn.Module], *inputs: Tensor
    ) -> Any:
        """Return `function(*inputs)`, which must not synchronize.

        `modules` lists all that it calls, the root first. Gradients reach their parameters only.
        """
        parameters = [p for m in modules for p in m._parameters.values() if p is not None]
        signature = (
            [(id(module), module.training) for module in modules],
            [(parameter.data_ptr(), parameter.requires_grad) for parameter in parameters],
        )
        if signature != self._signature:  # as when a hook unfreezes a layer
            self._reset_graphs(signature)
        if inputs[0].numel() > self._max_element_count:
            # Its eager step needs an unknown amount of memory, so the pool is released first.
            self._max_element_count = inputs[0].numel()
            self._pairs, self._pool = dict.fromkeys(self._pairs), None
        key = tuple((tensor.shape, tensor.dtype) for tensor in inputs)
        trainable = list(dict.fromkeys(p for p in parameters if p.requires_grad))
        is_warmed_up, pair = key in self._pairs, self._pairs.setdefault(key, None)
        if self._pending() is not None or not is_warmed_up:
            return function(*inputs)
        if pair is None:
            if not self._has_capacity(inputs[0].device):
                return function(*inputs)
            pair = self._pairs[key] = self._capture_pair(function, modules[0], trainable, inputs)
        pending = _PendingBackward()
        self._pending = weakref.ref(pending)
        outputs = iter(_Replay.apply(pair, pending, inputs, *trainable))
        return pytree.tree_map_only(Tensor, lambda _: next(outputs), pair.result)

    def _has_capacity(self, device: torch.device) -> bool:
        limit = _MAX_MEMORY_FRACTION * torch.cuda.get_device_properties(device).total_memory
        used = torch.cuda.memory_reserved(device) if self._pool else 0
        return (
            len(self) < _MAX_GRAPH_COUNT
            and max(used / 2, torch.cuda.max_memory_allocated(device)) < limit
        )

    def _capture_pair(
        self,
        function: Callable[..., Any],
        root: nn.Module,
        trainable: Sequence[Tensor],
        inputs: Sequence[Tensor],
    ) -> _GraphPair:
        if self._pool is None:
            self._pool = torch.cuda.graph_pool_handle()
            self._gradients = [torch.empty_like(parameter) for parameter in trainable]
        # The parameters' own autograd nodes belong to the default stream, which can't be captured.
        aliases: dict[Tensor, Tensor] = {
            parameter: nn.Parameter(parameter.detach()) for parameter in trainable
        }
        caller = _Caller(root, function)
        by_name = {name: aliases[p] for name, p in caller.named_parameters() if p in aliases}
        static_inputs = [tensor.clone() for tensor in inputs]
        forward, backward = torch.cuda.CUDAGraph(), torch.cuda.CUDAGraph()
        # thread_local, because the loader's thread keeps pinning memory meanwhile.
        options = dict(pool=self._pool, capture_error_mode="thread_local")
        with torch.cuda.graph(forward, **options):
            result = torch.func.functional_call(caller, by_name, tuple(static_inputs))
        outputs = _list_tensors(result)
        output_gradients = [torch.empty_like(output) for output in outputs]
        with torch.autocast("cuda", enabled=False), torch.cuda.graph(backward, **options):
            gradients = torch.autograd.grad(
                outputs, list(aliases.values()), output_gradients, materialize_grads=True
            )
            torch._foreach_copy_(self._gradients, gradients)
        result = pytree.tree_map_only(Tensor, Tensor.detach, result)
        outputs = _list_tensors(result)
        return _GraphPair(
            forward, backward, static_inputs, result, outputs, output_gradients, self._gradients
        )


def _list_tensors(result: Any) -> list[Tensor]:
    return [leaf for leaf in pytree.tree_leaves(result) if isinstance(leaf, Tensor)]


class _Caller(nn.Module):
    """Lets `functional_call` run any function of `root`."""

    def __init__(self, root: nn.Module, function: Callable[..., Any]) -> None:
        super().__init__()
        self.root, self.forward = root, function


class _Replay(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, pair: _GraphPair, pending: object, inputs: Sequence[Tensor], *parameters: Tensor
    ) -> tuple[Tensor, ...]:
        ctx.pair, ctx.pending = pair, pending
        for static_input, tensor in zip(pair.inputs, inputs, strict=True):
            static_input.copy_(tensor)
        pair.forward.replay()
        return tuple(output.detach() for output in pair.outputs)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        if ctx.pending is None:
            raise RuntimeError(
                "A CUDA graph can't run backward twice. Set model.cuda_graphs=False."
            )
        ctx.pending = None
        torch._foreach_copy_(ctx.pair.output_gradients, gradients)
        ctx.pair.backward.replay()
        # Copies, since accumulation keeps them past the next replay.
        return None, None, None, *torch._foreach_mul(ctx.pair.parameter_gradients, 1)
