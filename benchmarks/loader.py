"""The throughput of one loader worker on the default recipe's training pipeline."""

import json
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.setups import REPOSITORY, Setup, run_python
from fcos_ext.terminal import print_message

_EPOCHS_PER_ROUND = 5


def benchmark_loader(setup: Setup) -> None:
    """Measure this checkout and, where given, `setup.released`, each with its own recipe."""
    print_message(f"\nOne loader worker, in rounds of {_EPOCHS_PER_ROUND} epochs after the first")
    script, baseline = Path(__file__).with_name("loader_worker.py"), None
    checkouts: dict[str, str | Path] = {"released": setup.released} if setup.released else {}
    checkouts["fcos_ext"] = REPOSITORY
    results: dict[str, list[dict[str, Any]]] = {name: [] for name in checkouts}
    for _ in range(setup.rounds):  # alternating, so that a change in machine load affects both
        for name, rounds in results.items():
            arguments = setup.data, setup.create_run_directory(), _EPOCHS_PER_ROUND
            output = run_python(script, *arguments, checkout=checkouts[name])
            rounds.append(json.loads(output.splitlines()[-1]))
    for name, rounds in results.items():
        speeds = [result["image_count"] / result["seconds"] for result in rounds]
        speed = median(speeds)
        baseline = baseline or speed
        cpu_seconds = median(result["worker_seconds"] / result["image_count"] for result in rounds)
        print_message(
            f"  {name:<12}{speed:7.0f} images/s ({min(speeds):.0f} to {max(speeds):.0f}) "
            f"{speed / baseline:5.2f}x  {1000 * cpu_seconds:.2f} ms of the worker's CPU time "
            f"per image of {rounds[0]['shape']}"
        )
