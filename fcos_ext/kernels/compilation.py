"""`torch.compile`, with the settings that the network and the loss share."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.utils import _pytree as pytree


@functools.cache
def _compile_function(function: Callable[..., Any]) -> Callable[..., Any]:
    return torch.compile(function, fullgraph=True)


def call_compiled(function: Callable[..., Any], *args: Any) -> Any:
    """Call `function` on `args`, compiled as one graph that serves every image size.

    Modules are passed as arguments and hold no compiled code, so they can still be copied.
    """
    for leaf in pytree.tree_leaves(args):
        if isinstance(leaf, torch.Tensor):  # the sides of a map, or the number of boxes
            torch._dynamo.maybe_mark_dynamic(leaf, (2, 3) if leaf.ndim == 4 else (1,))
    # Under DDP, Dynamo would cut the graph at each gradient bucket and compile every piece. The
    # limit counts every model in the process, as in a study, and reaching it is an error.
    with torch._dynamo.config.patch(optimize_ddp=False, recompile_limit=256):
        return _compile_function(function)(*args)
