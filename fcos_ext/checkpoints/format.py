"""The checkpoint file: plain data, with a format version. `docs/long-runs.md` lists its keys."""

import contextlib
import pickle
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.utils import apply_to
from torch import Tensor

from fcos_ext.compat.config_text import to_plain_data
from fcos_ext.errors import UserError
from fcos_ext.files import fetch_file, open_atomic

FORMAT_VERSION = 2

Checkpoint = dict[str, Any]


def create_checkpoint(
    state_dict: Mapping[str, Tensor],
    config: Mapping[str, Any],
    classes: Sequence[str],
    train_digests: Sequence[int] | np.ndarray = (),
) -> Checkpoint:
    """Build a checkpoint of the current format version.

    Args:
        state_dict: the model's weights.
        config: the resolved config.
        classes: the class names, by label.
        train_digests: `Split.digests` of the training images. 0 means unknown, and is dropped.
    """
    return {
        "format": "fcos_ext",
        "format_version": FORMAT_VERSION,
        "state_dict": dict(state_dict),
        "config": to_plain_data(config),
        "meta": {
            "dataset_meta": {"classes": list(classes)},  # where mmdet's clients look
            "train_digests": _pack_digests(train_digests),
        },
        "score_thr": None,
    }


def get_classes(checkpoint: Checkpoint) -> list[str]:
    """Return the class names of `checkpoint`, by label."""
    return list(checkpoint["meta"]["dataset_meta"]["classes"])


def get_train_digests(checkpoint: Checkpoint) -> np.ndarray:
    """Return the sorted `Split.digests` that `checkpoint` was trained on; empty if unknown."""
    return checkpoint["meta"]["train_digests"].numpy()


def _pack_digests(digests: Sequence[int] | np.ndarray) -> Tensor:
    unique_digests = np.unique(np.asarray(digests, np.int64))
    return torch.from_numpy(unique_digests[unique_digests != 0])


def write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    """Write `checkpoint` to `path` atomically, with every tensor on the CPU."""
    try:
        with open_atomic(path) as stream:
            torch.save(apply_to(checkpoint, torch.is_tensor, Tensor.cpu), stream)
    except (OSError, RuntimeError) as error:
        # torch's writer turns a failed write into a RuntimeError of its own as it closes.
        cause = error if isinstance(error, OSError) else error.__context__
        if not isinstance(cause, OSError):
            raise
        suffix = " The earlier file of that name is intact." if path.exists() else ""
        raise UserError(f"Could not write {path}: {cause.strerror}.{suffix}") from None


def read_checkpoint(source: str | Path) -> Checkpoint:
    """Read the path or URL `source`, migrated to the current version. Nothing in it is run."""
    path = fetch_file(source)
    foreign_message = (
        f"{source} is not a checkpoint of fcos_ext. "
        "`fcos import` converts FCOS checkpoints of torchvision, mmdet and AdelaiDet."
    )
    damaged_message = f"{source} is cut off or damaged, or is not a checkpoint."
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.testzip() is not None:  # torch doesn't verify the checksums that it writes
                raise zipfile.BadZipFile
        checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError:
        raise UserError(
            f"{foreign_message} It holds pickled objects, which are never loaded."
        ) from None
    except PermissionError:
        raise
    except Exception:  # torch's reader fails in many ways
        with path.open("rb") as stream:
            is_legacy_format = stream.read(1) == pickle.PROTO
        raise UserError(foreign_message if is_legacy_format else damaged_message) from None

    if not isinstance(checkpoint, dict) or checkpoint.get("format") != "fcos_ext":
        raise UserError(foreign_message)
    version = checkpoint.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise UserError(
            f"{source} has format version {version}, which is newer than this release's "
            f"{FORMAT_VERSION}. Upgrade fcos_ext."
        )
    with contextlib.suppress(KeyError, TypeError, AttributeError, RecursionError):
        if version == 1:
            _migrate_version_1(checkpoint)
        if _is_complete(checkpoint):
            return checkpoint
    raise UserError(f"{source} is damaged: it lacks its weights, class names or config as data.")


def _migrate_version_1(checkpoint: Checkpoint) -> None:
    """Write into `checkpoint` what version 1 implied."""
    checkpoint["format_version"] = 2
    checkpoint["meta"]["train_digests"] = _pack_digests(())
    if "history" in checkpoint:
        checkpoint["history"]["initial_ap"] = None
    for key in ("train_dataloader", "val_dataloader", "test_dataloader"):
        _disable_group_holdout((checkpoint["config"].get(key) or {}).get("dataset", {}))


def _disable_group_holdout(dataset: dict[str, Any]) -> None:
    if str(dataset.get("type")).rpartition(".")[2] == "DetectionDataset":
        dataset["group_holdout"] = False
    for child in [dataset["dataset"]] if "dataset" in dataset else dataset.get("datasets", ()):
        _disable_group_holdout(child)


def _is_complete(checkpoint: Checkpoint) -> bool:
    return (
        checkpoint["format_version"] == FORMAT_VERSION
        and isinstance(checkpoint["config"]["model"], dict)
        and isinstance(checkpoint["score_thr"], float | None)
        and get_train_digests(checkpoint).dtype == np.int64
        and all(isinstance(name, str) for name in get_classes(checkpoint))
        and all(isinstance(value, Tensor) for value in checkpoint["state_dict"].values())
    )
