"""mmengine's Runner, with what a config can't set: files, devices and the terminal."""

import logging
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from mmdet.registry import RUNNERS
from mmengine.config import Config
from mmengine.dist import all_gather_object, is_main_process
from mmengine.logging import MMLogger
from mmengine.model import MMDistributedDataParallel, is_model_wrapper
from torch import nn

from fcos_ext.checkpoints import pretrained, state_dict
from fcos_ext.checkpoints.format import Checkpoint, get_classes, read_checkpoint, write_checkpoint
from fcos_ext.compat.config_text import PlainConfig
from fcos_ext.compat.private_api import ExtensibleRunner, is_resuming, is_training
from fcos_ext.compat.sync_batchnorm import convert_sync_batchnorm, revert_sync_batchnorm
from fcos_ext.data.collate import collate_samples
from fcos_ext.engine import work_directory
from fcos_ext.engine.hardware import init_process_group, select_device
from fcos_ext.engine.hooks.checkpoint import build_checkpoint, get_persistent_config
from fcos_ext.engine.hooks.history import HistoryHook
from fcos_ext.engine.hooks.metric_log import MetricLogHook
from fcos_ext.engine.hooks.progress import ProgressHook
from fcos_ext.engine.hooks.signals import StopSignalHook
from fcos_ext.engine.resume import get_data_fingerprints, restore_progress, validate_resume
from fcos_ext.engine.runner_state import ensure_hook, get_total_batch_size, get_train_classes
from fcos_ext.errors import UserError, format_list
from fcos_ext.files import open_atomic, write_json
from fcos_ext.formats.dataset import cache_datasets
from fcos_ext.kernels.malloc import configure_malloc
from fcos_ext.terminal import print_message


@RUNNERS.register_module()
class FCOSRunner(ExtensibleRunner):
    """Takes the arguments of mmengine's Runner, and reads one more config key: `device`."""

    @classmethod
    def from_cfg(cls, cfg: Any) -> FCOSRunner:
        cfg = PlainConfig(cfg.to_dict() if isinstance(cfg, Config) else dict(cfg))
        wrapper = cfg.get("optim_wrapper") or {}
        if wrapper.get("type") == "AmpOptimWrapper" and cfg.model.type == "FCOSDetector":
            wrapper["type"] = "GuardedOptimWrapper"  # mmdet's --amp; the model does that itself
            wrapper.pop("loss_scale", None)
        for name in ("train", "val", "test"):
            loader = cfg.get(f"{name}_dataloader") or {}
            for key in ("batch_size", "num_workers"):
                if loader.get(key) == "auto":  # mmdet's own tools/train.py resolves nothing
                    raise UserError(
                        f"{name}_dataloader.{key} is 'auto'. Set an integer, or run "
                        "`fcos train --data PATH` to resolve it."
                    )
            if loader.get("persistent_workers") and not loader.get("num_workers"):
                loader["persistent_workers"] = False
        return super().from_cfg(cfg)

    def __init__(self, *args: Any, experiment_name: str | None = None, **kwargs: Any) -> None:
        # mmengine hands runs of one name the same logger, message hub and visualizer.
        name = f"{experiment_name or 'fcos'}_{uuid.uuid4().hex[:8]}"
        super().__init__(*args, experiment_name=name, **kwargs)
        for hook_type in (HistoryHook, MetricLogHook):
            ensure_hook(self, hook_type)

    def setup_env(self, env_cfg: Mapping[str, Any]) -> None:
        self.device = select_device(self.cfg.get("device"))
        if self.device.type != "cpu" and self.device.index is not None:
            torch.accelerator.set_device_index(self.device.index)
        init_process_group(self.launcher, self.device, env_cfg.get("dist_cfg", {}))
        if self.device.type == "cpu" and self.cfg.model.get("fast_path"):
            configure_malloc()
        # mmengine would fork its workers on macOS too, where that isn't safe.
        start = {"mp_start_method": "fork" if sys.platform == "linux" else "spawn"}
        super().setup_env({**env_cfg, "mp_cfg": {**start, **env_cfg.get("mp_cfg", {})}})

    def build_visualizer(self, visualizer: Any = None) -> Any:
        if isinstance(visualizer, dict):
            visualizer = {**visualizer, "name": self.experiment_name}
        return super().build_visualizer(visualizer)

    def build_logger(
        self, log_level: Any = "INFO", log_file: Any = None, **kwargs: Any
    ) -> MMLogger:
        name = work_directory.LOG if self.cfg.get("train_cfg") else "test.log"
        logger = super().build_logger(log_level, log_file or f"{self.work_dir}/{name}", **kwargs)
        hooks = self.cfg.get("default_hooks") or {}
        for handler in logger.handlers:
            if hooks.get("progress") and not isinstance(handler, logging.FileHandler):
                handler.setLevel(logging.CRITICAL)
        return logger

    def log_environment(self) -> None:
        self.logger.info(f"{work_directory.collect_run_info()}\nConfig:\n{self.cfg.pretty_text}")

    def dump_config(self) -> None:
        """Left to `train`, so that testing in a work directory overwrites nothing."""

    def wrap_model(self, model_wrapper_cfg: Any, model: nn.Module) -> nn.Module:
        if is_model_wrapper(model):
            return super().wrap_model(model_wrapper_cfg, model)
        if self.distributed and self.device.type == "cuda":
            if not (sync_bn := self.cfg.get("sync_bn")):
                return super().wrap_model(model_wrapper_cfg, model)
            self.cfg.sync_bn = None  # or mmengine would convert the model again
            model = super().wrap_model(model_wrapper_cfg, convert_sync_batchnorm(model))
            self.cfg.sync_bn = sync_bn
            return model
        model = revert_sync_batchnorm(model).to(self.device)
        if not self.distributed:
            return model
        unused = self.cfg.get("find_unused_parameters", False)
        return MMDistributedDataParallel(
            model, broadcast_buffers=False, find_unused_parameters=unused
        )

    @staticmethod
    def build_dataloader(dataloader: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(dataloader, dict):
            dataloader = {"collate_fn": collate_samples, "pin_memory": True, **dataloader}
            dataloader["pin_memory"] &= torch.cuda.is_initialized()
        return ExtensibleRunner.build_dataloader(dataloader, *args, **kwargs)

    def build_optim_wrapper(self, optim_wrapper: Any) -> Any:
        is_amp = isinstance(optim_wrapper, dict) and optim_wrapper.get("type") == "AmpOptimWrapper"
        if is_amp and self.device.type == "cpu":
            raise UserError(
                f"--amp (AmpOptimWrapper) needs a GPU with {self.cfg.model.type}. Leave it out."
            )
        return super().build_optim_wrapper(optim_wrapper)

    def scale_lr(self, optim_wrapper: Any, auto_scale_lr: Any = None) -> None:
        """By (batch x ranks x accumulation / base_batch_size) ** power, which is 1 by default."""
        if auto_scale_lr and auto_scale_lr.get("enable"):
            ratio = get_total_batch_size(self) / auto_scale_lr["base_batch_size"]
            for group in optim_wrapper.param_groups:
                group["lr"] *= ratio ** auto_scale_lr.get("power", 1)

    def train(self) -> nn.Module:
        directory = Path(self.work_dir)
        with work_directory.open_run(directory, resume=is_resuming(self)):
            if is_resuming(self) and self.get_load_source() is None:
                last = work_directory.find_last_checkpoint(directory)
                self.set_load_source(str(last) if last else None, resume=last is not None)
            with cache_datasets(), self._handle_run_errors("train"):
                return super().train()

    def test(self) -> dict[str, Any]:
        with self._handle_run_errors("test"):
            return super().test()

    @contextmanager
    def _handle_run_errors(self, phase: str) -> Iterator[None]:
        try:
            yield
        except (MemoryError, RuntimeError) as error:
            is_in_val = phase == "train" and not self.model.training
            loader = "val_dataloader" if is_in_val else f"{phase}_dataloader"
            if "DataLoader worker" in str(error) and "signal" in f"{error} {error.__cause__}":
                raise UserError(
                    "A data worker was killed, most likely because memory or /dev/shm ran out. "
                    f"Lower {loader}.num_workers; 0 loads the data in this process."
                ) from None
            on_cpu = isinstance(error, MemoryError) or "can't allocate memory" in str(error)
            if not on_cpu and not isinstance(error, torch.OutOfMemoryError):
                raise
            raise UserError(
                f"Out of memory on {self.device}. Lower {loader}.batch_size or the image size. In "
                "training, optim_wrapper.accumulative_counts makes up for a smaller batch."
            ) from None
        finally:
            for hook in self.hooks:
                if isinstance(hook, ProgressHook | StopSignalHook):
                    hook.close()

    def prepare_initial_weights(self, will_load_checkpoint: bool) -> None:
        if will_load_checkpoint:
            pretrained.skip_pretrained(self.model)
        else:
            pretrained.fetch_pretrained(self.model)

    def load_or_resume(self) -> None:
        super().load_or_resume()
        if not is_training(self):
            return
        if len(steps := set(all_gather_object(self.iter))) > 1:
            raise UserError(
                f"The processes would resume at different steps, {sorted(steps)}. "
                f"Every machine must see the same {self.work_dir}."
            )
        if is_main_process():
            with open_atomic(Path(self.work_dir, work_directory.CONFIG)) as stream:
                stream.write(PlainConfig(get_persistent_config(self.cfg)).pretty_text.encode())
            record = {
                **work_directory.collect_run_info(),
                "seed": int(self.seed),
                "data": get_data_fingerprints(self),
            }
            name = f"resumed-at-{self.iter}.json" if is_resuming(self) else work_directory.RECORD
            write_json(Path(self.work_dir, name), record, indent=2)

    def load_checkpoint(self, filename: str, *args: Any, **kwargs: Any) -> Checkpoint:
        """For training, class rows are kept by name. Any other mismatch is an error."""
        checkpoint = read_checkpoint(filename)
        if is_training(self):
            classes = get_train_classes(self)
            stored, model = get_classes(checkpoint), state_dict.unwrap_model(self.model)
            kept = state_dict.remap_class_rows(checkpoint["state_dict"], stored, model, classes)
            print_message(
                f"Weights   {filename}; classes kept by name: {format_list(kept) or 'none'}"
            )
        self._load_weights(checkpoint, filename)
        return checkpoint

    def resume(self, filename: str, *args: Any, **kwargs: Any) -> None:
        checkpoint = read_checkpoint(filename)
        validate_resume(self, checkpoint, filename)
        self._load_weights(checkpoint, filename)
        self.cfg.randomness = {**self.cfg.get("randomness", {}), "seed": checkpoint["meta"]["seed"]}
        self.set_randomness(**self.cfg.randomness)
        self.train_dataloader.batch_sampler.sampler.seed = checkpoint["meta"]["seed"]
        restore_progress(self, checkpoint)

    def _load_weights(self, checkpoint: Checkpoint, source: str) -> None:
        model = state_dict.unwrap_model(self.model)
        state_dict.validate_state_dict(model, checkpoint["state_dict"], source)
        settings = self.cfg.model.get("module", self.cfg.model)
        state_dict.validate_model_config(settings, checkpoint["config"]["model"], source)
        self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
        model.load_state_dict(checkpoint["state_dict"])
        self.mark_loaded()

    def save_checkpoint(
        self,
        out_dir: str,
        filename: str,
        *args: Any,
        by_epoch: bool = True,
        meta: Any = None,
        **kwargs: Any,
    ) -> None:
        """For mmengine's own `CheckpointHook`, where a config adds it to keep more epochs."""
        if is_main_process():
            meta = dict(epoch=self.epoch + by_epoch, iter=self.iter + (not by_epoch)) | (meta or {})
            resumable = kwargs.get("save_optimizer", True)
            checkpoint = build_checkpoint(
                self, epoch=meta["epoch"], iteration=meta["iter"], resumable=resumable
            )
            write_checkpoint(checkpoint, Path(out_dir, filename))
