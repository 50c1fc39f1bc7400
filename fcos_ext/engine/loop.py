"""mmengine's two training loops, able to start at any iteration and to end in the same weights."""

import itertools
import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from mmdet.registry import LOOPS
from mmengine.runner import EpochBasedTrainLoop, IterBasedTrainLoop, Runner

from fcos_ext.compat import private_api
from fcos_ext.engine.guard import MAX_CONSECUTIVE_SKIPS
from fcos_ext.engine.runner_state import READ_INTERVAL, get_device
from fcos_ext.engine.seeded_loader import (
    SampleKey,
    SeededLoader,
    derive_seed,
    ignore_worker_signals,
)
from fcos_ext.errors import UserError, format_list


class _ResumableMixin:
    """What both loops share. They supply `_generate_keys` and `_run_training`."""

    runner: Runner
    dataloader: Any
    val_begin: int
    val_interval: int
    epoch: int
    iter: int
    _loader: SeededLoader | None = None

    def run(self) -> torch.nn.Module:
        if len(self.dataloader) == 0:
            raise UserError("The training data doesn't fill one batch. Lower the batch size.")
        self._device = get_device(self.runner)
        self._recent_paths: deque[list[str]] = deque(maxlen=READ_INTERVAL + MAX_CONSECUTIVE_SKIPS)
        val_loaders = [self.runner.val_dataloader] if self.runner.val_loop else []
        for loader in (self.dataloader, *val_loaders):
            loader.pin_memory &= self._device.type == "cuda"
        for loader in val_loaders:
            loader.worker_init_fn = ignore_worker_signals
            private_api.enable_persistent_workers(loader)
        try:
            self.runner.call_hook("before_train")
            self._run_training()
        finally:
            self._close_loader()
            for loader in val_loaders:
                private_api.stop_workers(loader)
        self.runner.call_hook("after_train")
        return self.runner.model

    def _generate_keys(self) -> Iterator[list[SampleKey]]:
        """Yield the samples of each batch, from the current iteration on."""
        raise NotImplementedError

    def _run_training(self) -> None:
        raise NotImplementedError

    @property
    def _iteration_in_epoch(self) -> int:
        return self.iter - self.epoch * len(self.dataloader)

    def _close_loader(self) -> None:
        if self._loader is not None:
            self._loader.close()
            self._loader = None

    def _validate_if_due(self, completed: int, total: int) -> None:
        """`completed` and `total` are epochs or iterations, as the loop counts."""
        private_api.update_val_interval(self)
        is_due = completed >= self.val_begin and completed % self.val_interval == 0
        if self.runner.val_loop is not None and (is_due or completed == total):
            self.runner.val_loop.run()
            self.runner.model.train()

    def _sample_batches(self, epoch: int) -> Iterator[Sequence[int]]:
        batch_sampler = self.dataloader.batch_sampler
        if hasattr(batch_sampler.sampler, "set_epoch"):
            batch_sampler.sampler.set_epoch(epoch)
        return iter(batch_sampler)

    def _create_keys(
        self, batch: Sequence[int], iteration: int, progress: float
    ) -> list[SampleKey]:
        entropy = self.runner.seed, self.runner.rank, iteration
        return [
            SampleKey(dataset_index, derive_seed(*entropy, slot), progress)
            for slot, dataset_index in enumerate(batch, 1)
        ]

    def _iterate_batches(self, count: int) -> Iterator[Any]:
        """Yield the next `count` batches, seeding each step and stopping a run that diverged."""
        self._loader = self._loader or SeededLoader(self.dataloader, self._generate_keys())
        for batch in itertools.islice(self._loader, count):
            # torch.manual_seed would seed every GPU, and format a stack trace for each back end.
            seed = derive_seed(self.runner.seed, self.runner.rank, self.iter)
            torch.default_generator.manual_seed(seed)
            if self._device.type != "cpu":
                torch.get_device_module(self._device).manual_seed(seed)
            yield batch
            samples = batch["data_samples"]
            self._recent_paths.append([getattr(sample, "img_path", "?") for sample in samples])
            if self._iteration_in_epoch % READ_INTERVAL == 0:
                self._check_divergence()
        self._check_divergence()

    def _check_divergence(self) -> None:
        if getattr(self.runner.optim_wrapper, "skipped_in_a_row", 0) < MAX_CONSECUTIVE_SKIPS:
            return
        batches = list(self._recent_paths)
        losses = self.runner.message_hub.get_scalar("train/loss").data[0][-len(batches) :]
        nonfinite = [
            paths for paths, loss in zip(batches, losses, strict=False) if not math.isfinite(loss)
        ]
        paths = itertools.chain(*(nonfinite or batches)[-MAX_CONSECUTIVE_SKIPS:])
        raise UserError(
            f"The loss or its gradient was not finite for {MAX_CONSECUTIVE_SKIPS} steps in a "
            f"row, by step {self.iter}. None of them reached the weights. The likely cause is too "
            "high a learning rate: lower optim_wrapper.optimizer.lr with --cfg-options. "
            f"The images were {format_list(list(dict.fromkeys(paths)), 8)}."
        )


@LOOPS.register_module()
class ResumableLoop(_ResumableMixin, EpochBasedTrainLoop):
    """`EpochBasedTrainLoop`, with its arguments, that resumes within an epoch.

    With `persistent_workers`, the workers prefetch across the epoch boundary.
    """

    def _generate_keys(self) -> Iterator[list[SampleKey]]:
        first_iteration, length = self.iter, len(self.dataloader)
        end = self.max_epochs if self.dataloader.persistent_workers else self.epoch + 1
        for epoch in range(self.epoch, end):
            # A list, since mmdet's batch sampler keeps the leftovers of an incomplete pass.
            for iteration, batch in enumerate(list(self._sample_batches(epoch)), epoch * length):
                if iteration >= first_iteration:
                    yield self._create_keys(batch, iteration, epoch / self.max_epochs)

    def _run_training(self) -> None:
        if self.epoch and not self._iteration_in_epoch:  # an epoch is saved before it is validated
            self._validate_if_due(self.epoch, self.max_epochs)
        while self.epoch < self.max_epochs and not self.stop_training:
            self.run_epoch()
            self._validate_if_due(self.epoch, self.max_epochs)

    def run_epoch(self) -> None:
        runner, template = self.runner, self.dataloader
        runner.call_hook("before_train_epoch")
        if not template.persistent_workers or private_api.is_worker_restart_requested(template):
            self._close_loader()
        runner.model.train()
        # Accumulation restarts with each epoch, so that no gradient is pending at a checkpoint.
        start, length = self._iteration_in_epoch, len(template)
        runner.optim_wrapper.initialize_count_status(runner.model, start, length)
        for batch_idx, batch in enumerate(self._iterate_batches(length - start), start):
            self.run_iter(batch_idx, batch)
        runner.call_hook("after_train_epoch")
        private_api.set_loop_position(self, self.epoch + 1, self.iter)


@LOOPS.register_module()
class ResumableIterLoop(_ResumableMixin, IterBasedTrainLoop):
    """`IterBasedTrainLoop`, with its arguments, that resumes without loading past batches."""

    def __init__(self, runner: Runner, dataloader: dict[str, Any], **kwargs: Any) -> None:
        # mmengine starts this loader at once, and workers would consume an infinite sampler.
        no_workers = dict(num_workers=0, persistent_workers=False, prefetch_factor=None)
        super().__init__(runner, {**dataloader, **no_workers}, **kwargs)
        self.dataloader.num_workers = dataloader.get("num_workers", 0)

    def _generate_keys(self) -> Iterator[list[SampleKey]]:
        batches = itertools.chain.from_iterable(map(self._sample_batches, itertools.count()))
        for iteration, batch in itertools.islice(enumerate(batches), self.iter, self.max_iters):
            yield self._create_keys(batch, iteration, iteration / self.max_iters)

    def _run_training(self) -> None:
        self.runner.call_hook("before_train_epoch")
        self.runner.model.train()
        if self.iter:
            self._validate_if_due(self.iter, self.max_iters)
        for batch in self._iterate_batches(max(self.max_iters - self.iter, 0)):
            self.run_iter(batch)
            self._validate_if_due(self.iter, self.max_iters)
            if self.stop_training:
                break
        self.runner.call_hook("after_train_epoch")
