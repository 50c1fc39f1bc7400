import os
import resource
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import torch

from fcos_ext.engine import ResumableLoop
from tests.engine.faults import write_fault_config
from tests.formats.writers import edit_json
from tests.helpers import ROOT, TINY, assert_same_weights, load_checkpoint

WORKERS = "--cfg-options", "train_dataloader.num_workers=2"


def run_in_subprocess(*arguments):
    """Return the exit code and output, once the process and its children have exited."""
    command = [sys.executable, "-m", "fcos_ext", *map(str, arguments)]
    environment = {
        **os.environ,
        "PYTHONPATH": str(ROOT),
        "OMP_NUM_THREADS": str(torch.get_num_threads()),
    }
    with subprocess.Popen(
        command,
        env=environment,
        start_new_session=True,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        output = process.communicate(timeout=200)[0]  # workers hold the pipe too
    survivors = [p for p in psutil.process_iter(["cmdline"]) if p.info["cmdline"] == command]
    assert not psutil.wait_procs(survivors, timeout=5)[1]
    return process.returncode, output


@pytest.mark.usefixtures("hide_gpu")
def test_sigkill_during_a_save_resumes_to_the_same_weights(fcos, shapes):
    common = "--data", shapes, "--epochs", 3
    fcos(
        "train", TINY, *common, "--work-dir", "uninterrupted"
    )  # without workers, which changes nothing
    config = write_fault_config(TINY, "kill in save", [4])
    assert (
        run_in_subprocess("train", config, *common, "--work-dir", "run", *WORKERS)[0]
        == -signal.SIGKILL
    )
    assert load_checkpoint("run/last.pth")["meta"]["epoch"] == 1 and [
        *Path("run").glob(".*.partial")
    ]
    fcos("train", "--resume", "--work-dir", "run")
    assert not [*Path("run").glob(".*.partial")]
    for name in ("last.pth", "best.pth"):
        assert_same_weights(f"uninterrupted/{name}", f"run/{name}")
    assert (
        load_checkpoint("uninterrupted/last.pth")["history"]
        == load_checkpoint("run/last.pth")["history"]
    )


@pytest.mark.usefixtures("hide_gpu")
def test_sigterm_to_every_process_saves_and_says_how_to_resume(fcos, shapes):
    fcos("train", TINY, "--data", shapes, "--work-dir", "uninterrupted")
    config = write_fault_config(TINY, "sigterm to all", [3])
    code, output = run_in_subprocess(
        "train", config, "--data", shapes, "--work-dir", "my run", *WORKERS
    )
    assert code == 128 + signal.SIGTERM and "Traceback" not in output
    assert load_checkpoint("my run/last.pth")["meta"]["iter"] == 4
    fcos(*shlex.split(output.splitlines()[-1])[1:])
    assert_same_weights("uninterrupted/last.pth", "my run/last.pth")


@pytest.mark.parametrize("step", [0, 2, 3])
@pytest.mark.usefixtures("hide_gpu")
def test_resuming_with_accumulation_and_ema(step, fcos, shapes):
    extra = "optim_wrapper = dict(accumulative_counts=2)\n"
    extra += (
        "custom_hooks = [custom_hooks[-1], dict(type='EMAHook', momentum=0.1, update_buffers=True)]"
    )
    fcos(
        "train",
        write_fault_config(TINY, "sigterm", [], extra),
        "--data",
        shapes,
        "--work-dir",
        "uninterrupted",
        "--seed",
        5,
    )
    with pytest.raises(SystemExit):
        fcos(
            "train",
            write_fault_config(TINY, "sigterm", [step], extra),
            "--data",
            shapes,
            "--work-dir",
            "run",
            "--seed",
            5,
        )
    fcos("train", "faulty.py", "--data", shapes, "--work-dir", "run", "--resume")
    assert_same_weights("uninterrupted/last.pth", "run/last.pth")


def test_resuming_with_more_epochs_follows_the_new_schedule(fcos, shapes):
    for run, epochs in (("uninterrupted", 4), ("run", 2)):
        fcos("train", TINY, "--data", shapes, "--work-dir", run, "--epochs", epochs)
    before = load_checkpoint("run/last.pth")["state_dict"]["bbox_head.conv_cls.bias"]
    fcos("train", "--resume", "--work-dir", "run", "--epochs", 4)
    uninterrupted, run = load_checkpoint("uninterrupted/last.pth"), load_checkpoint("run/last.pth")
    assert (
        run["meta"]["iter"] == 12
        and run["param_schedulers"][1]["last_step"]
        == uninterrupted["param_schedulers"][1]["last_step"]
    )
    assert not torch.equal(before, run["state_dict"]["bbox_head.conv_cls.bias"])


@pytest.mark.usefixtures("hide_gpu")
def test_seeds_differ(fcos, shapes):
    for seed in (0, 1):
        fcos("train", TINY, "--data", shapes, "--work-dir", seed, "--seed", seed, "--epochs", 1)
    with pytest.raises(AssertionError):
        assert_same_weights("0/last.pth", "1/last.pth")


def test_resuming_other_data_or_another_model_is_refused(fcos, own_shapes):
    start = "train", TINY, "--data", own_shapes, "--work-dir", "run"
    fcos(*start, "--epochs", 1)
    config = Path("run/config.py").read_text()
    output = fcos(
        *start, "--resume", "--cfg-options", "model.bbox_head.assigner.center_radius=2", fails=True
    )
    assert "center_radius was 1.5 and is 2" in output
    edit_json(own_shapes / "train.json", lambda document: document["annotations"].pop())
    assert "data.train was" in fcos(*start, "--resume", fails=True)
    assert Path("run/config.py").read_text() == config


def test_second_run_in_a_live_work_directory_is_refused(fcos, shapes, monkeypatch):
    command = "train", TINY, "--data", shapes, "--work-dir", "run", "--epochs", 1
    results, run_epoch = [], ResumableLoop.run_epoch

    def run_epoch_and_second_training(loop):
        run_epoch(loop)
        results.append(run_in_subprocess(*command, "--resume"))

    monkeypatch.setattr(ResumableLoop, "run_epoch", run_epoch_and_second_training)
    fcos(*command)
    ((code, output),) = results
    assert code != 0 and "Another run is using" in output and "Traceback" not in output
    assert load_checkpoint("run/last.pth")["meta"]["iter"] == 3 and not [
        *Path("run").glob("resumed*")
    ]


def test_a_full_disk_leaves_the_last_checkpoint(fcos, shapes):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        output = fcos(
            "train",
            write_fault_config(TINY, "full disk", [4]),
            "--data",
            shapes,
            "--work-dir",
            "run",
            *("--device", "cpu"),  # a GPU skips the saves after short epochs
            fails=True,
        )
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert "last.pth: File too large" in output and "intact" in output
    assert load_checkpoint("run/last.pth")["meta"]["epoch"] == 1 and not [
        *Path("run").glob(".*.partial")
    ]


def test_a_nan_batch_is_skipped_and_counted(fcos, shapes):
    output = fcos(
        "train", write_fault_config(TINY, "nan", [0, 4]), "--data", shapes, "--work-dir", "run"
    )
    assert "2 steps were skipped" in output
    checkpoint = load_checkpoint("run/last.pth")
    moments = [
        value for state in checkpoint["optimizer"]["state"].values() for value in state.values()
    ]
    assert all(value.isfinite().all() for value in [*checkpoint["state_dict"].values(), *moments])


def test_consecutive_nonfinite_steps_abort_training(fcos, shapes):
    output = fcos(
        "train",
        write_fault_config(TINY, "nan", range(2, 99)),
        "--data",
        shapes,
        "--epochs",
        9,
        fails=True,
    )
    assert "10 steps in a row" in output and ".jpg" in output and "learning rate" in output


@pytest.mark.parametrize("split", ["train", "val"])
def test_an_image_corrupted_during_the_run_is_named_and_skipped(split, fcos, own_shapes):
    image = str(own_shapes / split / "3.jpg")
    uncached = "--cfg-options", "train_dataloader.dataset.pipeline.0.cache_mb=0"
    output = fcos(
        "train",
        write_fault_config(TINY, "corrupt image", [0], path=image),
        "--data",
        own_shapes,
        *uncached,
        *(f"{phase}_dataloader.num_workers=0" for phase in ("train", "val")),  # no prefetching
    )
    assert output.count(f"can no longer be read: {image}") == 1


@pytest.mark.parametrize("worker_count", [0, 2])
def test_val_split_that_becomes_mostly_unreadable_is_not_scored(worker_count, fcos, own_shapes):
    config = write_fault_config(TINY, "corrupt image", [0], path=f"{own_shapes}/val/[1-4].jpg")
    options = f"val_dataloader.num_workers={worker_count}", "val_dataloader.batch_size=1"
    output = fcos("train", config, "--data", own_shapes, "--cfg-options", *options, fails=True)
    assert "4 of the 7 images" in output and "Traceback" not in output


def test_running_out_of_memory_says_what_to_lower(fcos, shapes):
    assert "train_dataloader.batch_size" in fcos(
        "train", write_fault_config(TINY, "memory", [1]), "--data", shapes, fails=True
    )


@pytest.mark.parametrize("sampler", ["InfiniteSampler", "DefaultSampler"])
@pytest.mark.usefixtures("hide_gpu")
def test_iteration_based_loop_resumes_without_loading_past_batches(
    sampler, fcos, shapes, monkeypatch
):
    from fcos_ext.data import RandomView

    extra = (
        "train_cfg = dict(_delete_=True, type='IterBasedTrainLoop', max_iters=8, val_interval=3)\n"
    )
    extra += f"train_dataloader = dict(sampler=dict(type={sampler!r}))\n"
    extra += "log_processor = dict(by_epoch=False)"
    fcos(
        "train",
        write_fault_config(TINY, "sigterm", [], extra),
        "--data",
        shapes,
        "--work-dir",
        "uninterrupted",
    )
    with pytest.raises(SystemExit):
        fcos(
            "train",
            write_fault_config(TINY, "sigterm", [4], extra),
            "--data",
            shapes,
            "--work-dir",
            "run",
        )
    loaded, transform = [], RandomView.transform
    monkeypatch.setattr(RandomView, "transform", lambda *args: loaded.append(1) or transform(*args))
    fcos("train", "--resume", "--work-dir", "run")
    assert len(loaded) == 3 * 4 and list(
        load_checkpoint("run/last.pth")["history"]["validations"]
    ) == [
        3,
        6,
        8,
    ]
    assert_same_weights("uninterrupted/last.pth", "run/last.pth")


@pytest.mark.usefixtures("hide_gpu")
def test_workers_survive_spawn(fcos, shapes):
    fcos("train", TINY, "--data", shapes, "--work-dir", "forked", "--epochs", 1)
    options = "train_dataloader.num_workers=1", "env_cfg.mp_cfg.mp_start_method=spawn"
    code, output = run_in_subprocess(
        "train",
        TINY,
        "--data",
        shapes,
        "--work-dir",
        "spawned",
        "--epochs",
        1,
        "--cfg-options",
        *options,
    )
    assert code == 0, output
    assert_same_weights("forked/last.pth", "spawned/last.pth")


def test_resuming_into_another_directory_writes_best_there(fcos, shapes):
    fcos("train", TINY, "--data", shapes, "--work-dir", "old")
    fcos("train", "--resume", "old/last.pth", "--work-dir", "new")
    assert_same_weights("old/best.pth", "new/best.pth")
