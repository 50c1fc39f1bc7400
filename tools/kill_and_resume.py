"""Kills training runs at random moments, resumes them, and compares with a run never killed.

The tests hold a short form of this. Arguments after `--` go to `fcos train`, as in:
  python tools/kill_and_resume.py --runs 30 -- tests/tiny.py --data DATA --epochs 4
"""

import argparse
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

import torch

import fcos_ext.runs.train  # noqa: F401  # once, here: each run is a fork, and starts at once
from fcos_ext.cli.main import main as fcos
from fcos_ext.terminal import suppress_output


def run_training(arguments: list[str], work_dir: Path) -> None:
    os.setsid()
    with suppress_output():
        sys.exit(fcos(["train", *arguments, "--work-dir", str(work_dir), "--resume"]))


def start_run(arguments: list[str], work_dir: Path) -> multiprocessing.process.BaseProcess:
    process = multiprocessing.get_context("fork").Process(
        target=run_training, args=(arguments, work_dir)
    )
    process.start()
    return process


def train_to_completion(arguments: list[str], work_dir: Path) -> list[dict[str, torch.Tensor]]:
    process = start_run(arguments, work_dir)
    process.join()
    if process.exitcode:
        sys.exit(f"The run in {work_dir} failed.")
    return [torch.load(work_dir / name)["state_dict"] for name in ("last.pth", "best.pth")]


def kill_run(delay: float, during_save: bool, arguments: list[str], work_dir: Path) -> bool:
    """Start a run and kill it after `delay` seconds. Return False if it exited first."""
    process = start_run(arguments, work_dir)
    time.sleep(delay)
    while during_save and process.is_alive() and not any(work_dir.glob(".*.pth.*.partial")):
        time.sleep(0.001)
    process.kill()  # its data workers live on for a moment, as they would
    process.join()
    return process.exitcode == -signal.SIGKILL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("arguments", nargs="+")
    args, rng = parser.parse_args(), random.Random(0)
    kill_count = save_kill_count = 0
    with tempfile.TemporaryDirectory() as scratch:
        start_time = time.monotonic()
        expected = train_to_completion(args.arguments, Path(scratch, "uninterrupted"))
        duration = time.monotonic() - start_time
        while kill_count < args.runs:
            work_dir = Path(tempfile.mkdtemp(dir=scratch))
            if kill_run(rng.uniform(0, duration), kill_count % 3 == 0, args.arguments, work_dir):
                kill_count += 1
                save_kill_count += any(work_dir.glob(".*.pth.*.partial"))
                actual = train_to_completion(args.arguments, work_dir)
                torch.testing.assert_close(actual, expected, rtol=0, atol=0)
    print(f"{kill_count} runs killed, {save_kill_count} inside a save: all resumed exactly.")


if __name__ == "__main__":
    torch.set_num_threads(1)  # OpenMP's threads don't survive a fork
    main()
