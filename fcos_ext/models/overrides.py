"""Telling whether a shortcut would bypass a user's code."""

from torch import nn


def has_hooks(module: nn.Module) -> bool:
    """Return whether calling `module` runs more than its `forward`."""
    return bool(module._forward_hooks or module._forward_pre_hooks or module._backward_hooks)


def is_overridden(module: nn.Module, base: type, *names: str) -> bool:
    """Return whether `module` has hooks, or any of the methods `names` differs from `base`'s."""
    methods = ((getattr(module, name), getattr(base, name)) for name in names)
    return has_hooks(module) or any(
        getattr(method, "__func__", None) is not original for method, original in methods
    )
