"""The loop and the hooks leave a GPU busy: few reads, few operations, workers that stay ahead."""

import json
import os
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import torch
from mmdet.registry import TRANSFORMS
from mmengine.hooks import Hook

from fcos_ext.engine import FCOSRunner
from fcos_ext.engine.hooks import checkpoint as checkpoint_hook
from tests.engine.runners import create_config, create_runner
from tests.helpers import assert_same_weights, load_checkpoint

pytestmark = pytest.mark.filterwarnings("ignore:Detected call of `scheduler.step")  # fake steps

HOST_READS = {"item", "tolist", "numpy", "cpu", "__float__", "__int__", "__bool__"}


def test_losses_are_read_only_at_intervals_and_logged_exactly(shapes):
    cfg = create_config(shapes, {"train_dataloader.batch_size": 1, "train_cfg.max_epochs": 1})
    cfg.train_dataloader.dataset = dict(
        type="RepeatDataset", times=10, dataset=cfg.train_dataloader.dataset
    )
    runner, calls = FCOSRunner.from_cfg(cfg), []

    class RecordingTensor(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, args=(), kwargs=None):
            calls.append((runner.iter, function.__name__))
            return super().__torch_function__(function, types, args, kwargs)

    # Reused, as a CUDA graph reuses its output buffers.
    buffer = torch.zeros(2)
    outputs = dict(zip(("loss", "loss_cls"), buffer.as_subclass(RecordingTensor), strict=True))

    def run_fake_step(data, optim_wrapper):
        buffer.copy_(torch.tensor([2.0, 1.0]) * runner.iter)
        return dict(outputs)

    runner.model.train_step = run_fake_step
    calls.clear()
    runner.train()
    assert {iteration for iteration, name in calls if name in HOST_READS} == {49, 99, 120}
    assert [name for iteration, name in calls if iteration == 7 and name != "__get__"] == [
        "stack",
        "unbind",
    ]
    lines = next(Path("run").glob("*/vis_data/scalars.json")).read_text().splitlines()
    logged = [(row["step"], row["loss_cls"]) for row in map(json.loads, lines) if "loss" in row]
    assert logged == [(50, 24.5), (100, 74.5)]
    assert load_checkpoint("run/last.pth")["history"]["losses"] == [dict(loss=119, loss_cls=59.5)]


@TRANSFORMS.register_module()
class LogWorker:
    def __init__(self, path):
        self.path = path

    def __call__(self, results):
        with open(self.path, "a") as stream:
            stream.write(f"{os.getpid()}\n")
        return results


class WaitForPrefetchHook(Hook):
    def after_train_epoch(self, runner):
        deadline = time.monotonic() + 30
        while runner.epoch == 0 and len(Path("train.txt").read_text().split()) <= 12:
            assert time.monotonic() < deadline, "No sample of the second epoch was prefetched."
            time.sleep(0.01)


def test_workers_persist_and_prefetch_across_epochs_with_the_same_result(shapes):
    create_runner(shapes, {"work_dir": "no_workers"}).train()
    cfg = create_config(shapes, {"train_dataloader.persistent_workers": True})
    for phase in ("train", "val"):
        loader = cfg[f"{phase}_dataloader"]
        loader.update(num_workers=1, pin_memory=True)
        loader.dataset.pipeline = [
            *loader.dataset.pipeline,
            dict(type="LogWorker", path=f"{phase}.txt"),
        ]
    runner = FCOSRunner.from_cfg(cfg)
    runner.register_hook(WaitForPrefetchHook())
    runner.train()
    for phase, image_count in (("train", 12), ("val", 7)):
        process_ids = Path(f"{phase}.txt").read_text().split()
        assert process_ids == process_ids[:1] * 2 * image_count
        assert not psutil.pid_exists(int(process_ids[0]))
    assert_same_weights("no_workers/last.pth", "run/last.pth")


def test_pipeline_switch_hook_reaches_persistent_workers(shapes):
    options = {"train_dataloader.persistent_workers": True, "train_dataloader.num_workers": 1}
    cfg = create_config(shapes, options)
    pipeline = [*cfg.train_dataloader.dataset.pipeline, dict(type="LogWorker", path="new.txt")]
    cfg.custom_hooks = [dict(type="PipelineSwitchHook", switch_epoch=1, switch_pipeline=pipeline)]
    FCOSRunner.from_cfg(cfg).train()
    assert len(Path("new.txt").read_text().split()) == 12


@pytest.mark.parametrize(
    ("device", "minutes", "expected"),
    [
        ("cpu", 15, [3, 6, 9, 12, 15, 18, 18]),
        ("cuda", 15, [3, 12, 18]),  # 20 s after a save of 1 s is three epochs of 9 s later
        ("cpu", 0.05, [2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 18]),
    ],
)
def test_save_schedule(device, minutes, expected, shapes, monkeypatch):
    clock, saved_iterations = SimpleNamespace(seconds=0), []

    def record_save(checkpoint, path):
        if path.name == "last.pth":
            saved_iterations.append(checkpoint["meta"]["iter"])
            clock.seconds += 1

    def run_fake_step(data, optim_wrapper):
        clock.seconds += 3
        return dict(loss=torch.ones(()))

    monkeypatch.setattr(checkpoint_hook, "time", SimpleNamespace(monotonic=lambda: clock.seconds))
    monkeypatch.setattr(checkpoint_hook, "write_checkpoint", record_save)
    monkeypatch.setattr(checkpoint_hook, "get_device", lambda runner: torch.device(device))
    options = {"train_cfg": dict(max_epochs=6, val_interval=6)}
    runner = create_runner(shapes, {**options, "default_hooks.checkpoint.minutes": minutes})
    runner.model.train_step = run_fake_step
    runner.train()
    assert saved_iterations == expected
