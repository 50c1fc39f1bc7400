"""A data loader that can start at any iteration.

Each sample seeds its own randomness from its position in the run. So no random state is stored,
skipped batches are never loaded, and the number of workers changes nothing.
"""

import os
import random
import signal
import threading
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from fcos_ext.compat.dataset_wrappers import list_leaf_datasets
from fcos_ext.compat.private_api import stop_workers
from fcos_ext.errors import UserError

_SAVE_TIMEOUT_SECONDS = 60


class SampleKey(NamedTuple):
    dataset_index: int
    seed: int
    progress: float  # the fraction of the run that is complete


def derive_seed(*entropy: int) -> int:
    """Return a 32-bit seed that depends on every value of `entropy`."""
    return int(np.random.SeedSequence(entropy).generate_state(1)[0])


class SeededLoader(Iterator[Any]):
    """One pass over `batch_keys`, which may span epochs. The workers start at once.

    Args:
        template: supplies the dataset, `collate_fn`, `pin_memory` and the worker settings.
        batch_keys: the samples of each batch.
    """

    def __init__(self, template: DataLoader, batch_keys: Iterator[list[SampleKey]]) -> None:
        self._loader: DataLoader = DataLoader(
            _SeededDataset(template.dataset),
            batch_sampler=batch_keys,
            collate_fn=_ErrorForwardingCollate(template.collate_fn),
            num_workers=template.num_workers,
            persistent_workers=template.num_workers > 0,  # for `stop_workers`
            prefetch_factor=template.prefetch_factor,
            pin_memory=template.pin_memory,
            worker_init_fn=ignore_worker_signals,
        )
        self._batches = iter(self._loader)

    def __next__(self) -> Any:
        if isinstance(batch := next(self._batches), UserError):
            raise batch
        return batch

    def close(self) -> None:
        """Shut down the workers."""
        stop_workers(self._loader)


def ignore_worker_signals(worker_id: int) -> None:
    """A `worker_init_fn`. Schedulers signal every process; a dead worker would abort the save."""

    def schedule_exit(number: int, frame: object) -> None:
        timer = threading.Timer(_SAVE_TIMEOUT_SECONDS, os._exit, [0])
        timer.daemon = True
        timer.start()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, schedule_exit)


class _SeededDataset(Dataset):
    def __init__(self, dataset: Any) -> None:
        self.dataset = dataset
        self._leaves = [leaf for leaf in list_leaf_datasets(dataset) if hasattr(leaf, "progress")]

    def __getitem__(self, key: SampleKey) -> Any:
        random.seed(key.seed)
        np.random.seed(key.seed)
        torch.default_generator.manual_seed(key.seed)
        for leaf in self._leaves:
            leaf.progress = key.progress
        try:
            return self.dataset[key.dataset_index]
        except UserError as error:  # raised in a worker, it would come back inside a traceback
            return error


class _ErrorForwardingCollate:
    def __init__(self, collate_fn: Any) -> None:
        self.collate_fn = collate_fn

    def __call__(self, samples: Sequence[Any]) -> Any:
        errors = [sample for sample in samples if isinstance(sample, UserError)]
        return errors[0] if errors else self.collate_fn(samples)
