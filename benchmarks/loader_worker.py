"""Prints the measurements of `loader` as JSON. It runs against this checkout or the released one.

Usage: loader_worker.py DATA WORK_DIRECTORY EPOCH_COUNT
"""

import importlib
import importlib.util
import json
import sys
import time

import psutil


def main() -> None:
    data, work_directory, epoch_count = sys.argv[1:]
    importlib.import_module("fcos_ext.plugin")
    is_released = importlib.util.find_spec("fcos_ext.runs.train_config") is None
    train = importlib.import_module("fcos_ext.runs.train")
    resolve_config = train.resolve if is_released else train.resolve_config
    cfg, _ = resolve_config(train.TrainRequest("fcos_small", data, batch_size=8, device="cpu"))
    cfg.work_dir = work_directory
    cfg.train_dataloader.update(num_workers=1, persistent_workers=True)
    loader = train.build_runner(cfg).train_dataloader

    shapes = [batch["inputs"][0].shape for batch in loader]  # also fills the image cache
    worker = psutil.Process(loader._iterator._workers[0].pid)
    start_time, worker_start = time.perf_counter(), sum(worker.cpu_times()[:2])
    image_count = sum(len(batch["inputs"]) for _ in range(int(epoch_count)) for batch in loader)
    result = dict(
        image_count=image_count,
        seconds=time.perf_counter() - start_time,
        worker_seconds=sum(worker.cpu_times()[:2]) - worker_start,
        shape=f"{shapes[0][2]} x {shapes[0][1]}",
    )
    print(json.dumps(result))


if __name__ == "__main__":
    main()
