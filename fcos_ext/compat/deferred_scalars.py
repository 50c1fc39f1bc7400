"""mmengine's MessageHub calls `.item()` on every logged tensor, which synchronizes a GPU.

It also copies a scalar's whole history on each update. Here, both happen when the history is read.
"""

from array import array
from typing import Any

import numpy as np
import torch
from mmengine.logging import HistoryBuffer, MessageHub


def defer_training_scalars(message_hub: MessageHub) -> None:
    """Make `message_hub` keep the tensors logged under "train/" on their device until read."""
    # In place: `MessageHub.get_current_instance` doesn't find the instances of a subclass.
    message_hub.__class__ = _DeferredMessageHub


class _DeferredMessageHub(MessageHub):
    def update_scalar(self, key: str, value: Any, count: int = 1, resumed: bool = True) -> None:
        if not key.startswith("train/"):
            super().update_scalar(key, value, count, resumed)
            return
        if not isinstance(buffer := self.log_scalars.get(key), _DeferredHistoryBuffer):
            self._set_resumed_keys(key, resumed)
            buffer = self.log_scalars[key] = _DeferredHistoryBuffer()
        buffer.update(value, count)


class _DeferredHistoryBuffer(HistoryBuffer):
    _MAX_PENDING = 1000  # bounds the memory where nothing reads the history

    def __init__(self) -> None:
        self._set_default_statistics()
        self._values, self._counts = array("d"), array("q")
        self._pending: list[torch.Tensor] = []

    def update(self, log_val: Any, count: int = 1) -> None:
        self._counts.append(count)
        is_tensor = isinstance(log_val, torch.Tensor)
        if not is_tensor or len(self._pending) >= self._MAX_PENDING:
            self._read_pending()
        if is_tensor:
            self._pending.append(log_val.detach() if log_val.requires_grad else log_val)
        else:
            self._values.append(np.asarray(log_val).item())

    def current(self) -> Any:
        self._read_pending()
        return self._values[-1]

    def _read_pending(self) -> None:
        if self._pending:
            self._values.extend(torch.stack(self._pending).flatten().tolist())
            self._pending.clear()

    @property
    def _log_history(self) -> np.ndarray:
        self._read_pending()
        return np.array(self._values)

    @property
    def _count_history(self) -> np.ndarray:
        return np.array(self._counts)
