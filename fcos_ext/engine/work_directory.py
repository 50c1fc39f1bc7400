"""A work directory: its files, its lock, and the checkpoint to resume from."""

import importlib.metadata
import os
import platform
import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mmengine.dist import is_main_process

from fcos_ext.errors import UserError
from fcos_ext.files import open_atomic

BEST, LAST, CONFIG, RECORD, LOG = "best.pth", "last.pth", "config.py", "run.json", "run.log"
METRICS, PREDICTIONS, TEST_LOG = "metrics.json", "predictions.json", "test.log"
_PLOTS = ("curves.png", "precision_recall.png", "confusion_matrix.png", "val_predictions.jpg")

_lock_owners: dict[Path, int] = {}  # thread ids


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Keep other processes and threads out of `directory`. The lock ends with this process."""
    directory, thread_id = directory.resolve(), threading.get_ident()
    in_use = UserError(f"Another run is using {directory}. Give this one its own --work-dir.")
    if not is_main_process() or _lock_owners.get(directory) == thread_id:
        yield
        return
    if _lock_owners.setdefault(directory, thread_id) != thread_id:
        raise in_use
    try:
        directory.mkdir(parents=True, exist_ok=True)
        with (directory / ".lock").open("ab") as lock:
            try:
                if sys.platform != "win32":
                    import fcntl

                    # Unlike flock, this isn't inherited by workers, which can outlive a killed run.
                    fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError, PermissionError:
                raise in_use from None
            except OSError:  # some cluster file systems have no locks
                pass
            for leftover in directory.glob(".*.[0-9]*.partial"):  # of a run killed in a save
                leftover.unlink()
            yield
    finally:
        del _lock_owners[directory]


@contextmanager
def open_run(directory: Path, *, resume: bool) -> Iterator[None]:
    """Lock `directory` for training. Refuse a user's files and, without `resume`, another run."""
    with lock_directory(directory):
        has_checkpoint = any((directory / name).exists() for name in (BEST, LAST))
        if is_main_process() and has_checkpoint and not resume:
            raise UserError(
                f"{directory} holds a run. Add --resume to continue it, or use a new --work-dir."
            )
        if not has_checkpoint:
            validate_outputs(directory, LOG, RECORD, *_PLOTS)
        config = directory / CONFIG
        if config.exists() and not _is_resolved_config(directory):
            raise _create_overwrite_error(config)
        yield


def find_last_checkpoint(directory: Path) -> Path | None:
    """Return the checkpoint that resumes the run in `directory`; None if it has yet to start."""
    if (directory / LAST).exists():
        return directory / LAST
    if (directory / BEST).exists():
        raise UserError(f"{directory} has no {LAST} to resume from. Use --weights.")
    return None


def validate_outputs(directory: Path, log_name: str, *names: str) -> None:
    """Refuse to overwrite `names` in `directory`, unless the log `log_name` shows they are ours."""
    log = directory / log_name
    if log.exists():
        with log.open("rb") as stream:
            first_line = stream.readline(200)
        if not first_line or re.match(rb"[\d/]+ [\d:]+ - (mmengine|fcos_ext) - ", first_line):
            return
    for path in (directory / name for name in (log_name, *names)):
        if path.exists():
            raise _create_overwrite_error(path)


def write_log(path: Path) -> None:
    """Write the log `path` of a run that has no Runner, and so no logger."""
    with open_atomic(path) as stream:
        line = f"{time.strftime('%Y/%m/%d %H:%M:%S')} - fcos_ext - {collect_run_info()!a}\n"
        stream.write(line.encode())


def _is_resolved_config(directory: Path) -> bool:
    source = (directory / CONFIG).read_bytes()
    has_run = any((directory / name).exists() for name in (LOG, RECORD, LAST))
    return has_run and not re.search(rb"(?m)^_base_\b", source) and b"\nmodel = " in source


def _create_overwrite_error(path: Path) -> UserError:
    return UserError(f"{path} would be overwritten, and no run wrote it. Use another --work-dir.")


def collect_run_info() -> dict[str, Any]:
    """Return the command line, the current directory and the library versions."""
    names = ("fcos_ext", "torch", "torchvision", "mmdet", "mmengine", "mmcv", "mmcv-lite", "timm")
    versions = {"python": platform.python_version()}
    for name in (*names, "numpy", "pillow", "opencv-python"):
        for distribution in importlib.metadata.distributions(name=name):
            versions[name] = distribution.version
    return {"command": sys.argv, "folder": os.getcwd(), "versions": versions}
