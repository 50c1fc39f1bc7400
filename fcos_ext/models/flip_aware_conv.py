"""A class layer that makes horizontal flips safe for any classes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn


class FlipAwareConv(nn.Conv2d):
    """A convolution with a second set of filters, which only flipped training images use.

    A flip may change a class: "b" becomes "d", and a left hand a right one. Here flipped images
    still train the backbone and the towers, but never the filters that prediction uses. A state
    dict may lack the second set, which then starts as a copy of the first.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assert self.bias is not None
        self.flipped_weight = nn.Parameter(self.weight.detach().clone())
        self.flipped_bias = nn.Parameter(self.bias.detach().clone())
        self.is_flipped: Tensor | None = None  # (N, 1, 1, 1), within `select_filters`

    def reset_flipped_filters(self) -> None:
        """Copy the first set of filters to the second."""
        with torch.no_grad():
            self.flipped_weight.copy_(self.weight)
            self.flipped_bias.copy_(self.get_parameter("bias"))

    def forward(self, input: Tensor) -> Tensor:
        if self.is_flipped is None:
            return super().forward(input)
        weight = torch.cat([self.flipped_weight, self.weight])
        bias = torch.cat([self.flipped_bias, self.bias])  # type: ignore[list-item]
        flipped, unflipped = self._conv_forward(input, weight, bias).chunk(2, dim=1)
        return torch.where(self.is_flipped, flipped, unflipped)

    def _load_from_state_dict(self, state_dict: Any, prefix: str, *args: Any) -> None:
        for name in ("weight", "bias"):
            if prefix + name in state_dict:
                state_dict.setdefault(f"{prefix}flipped_{name}", state_dict[prefix + name])
        super()._load_from_state_dict(state_dict, prefix, *args)


def get_flip_mask(metas: Sequence[Mapping[str, Any]], device: torch.device) -> Tensor:
    """Return, as an (N, 1, 1, 1) mask on `device`, which images' `metas` say `flip`."""
    mask = torch.tensor([bool(meta.get("flip")) for meta in metas])
    return mask.to(device, non_blocking=True).view(-1, 1, 1, 1)


@contextmanager
def select_filters(conv: nn.Module, is_flipped: Tensor) -> Iterator[None]:
    """Have `conv`, if it is a `FlipAwareConv`, use its second filters where `is_flipped`.

    The mask is state of the layer, so that it also holds under a subclass's `forward(self, x)`.
    """
    vars(conv)["is_flipped"] = is_flipped
    try:
        yield
    finally:
        vars(conv)["is_flipped"] = None
