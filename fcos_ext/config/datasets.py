"""Reading and editing the datasets of a config."""

import inspect
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from mmdet.registry import DATASETS
from mmengine.config import Config, ConfigDict

from fcos_ext.engine.hooks.data_check import raise_detection_cap
from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import DataRoot, Dataset, open_dataset
from fcos_ext.formats.records import Split, concatenate_splits
from fcos_ext.formats.report import report_split_issues
from fcos_ext.terminal import print_message

PHASES = ("train", "val", "test")
DATASET_TYPE = "DetectionDataset"


def _iterate_nested(dataset: Any) -> Iterator[Any]:
    """Yield `dataset` and the configs within it, where it is a wrapper such as `ConcatDataset`."""
    yield dataset
    for child in [dataset["dataset"]] if "dataset" in dataset else dataset.get("datasets", ()):
        yield from _iterate_nested(child)


def _get_root_config(cfg: Any, phase: str) -> Any:
    return (cfg.get(f"{phase}_dataloader") or {}).get("dataset") or {}


def get_dataset_configs(cfg: Any, *phases: str) -> list[Any]:
    """Return the configs of the DetectionDatasets in the loaders of `phases`; by default, all."""
    nested = (one for p in phases or PHASES for one in _iterate_nested(_get_root_config(cfg, p)))
    return [dataset for dataset in nested if dataset.get("type") == DATASET_TYPE]


def iterate_pipelines(cfg: Config, phase: str) -> Iterator[Sequence[dict[str, Any]]]:
    """Yield the pipeline of each dataset that has one in the loader of `phase`."""
    for dataset in _iterate_nested(_get_root_config(cfg, phase)):
        if pipeline := dataset.get("pipeline"):
            yield pipeline


def iterate_transforms(cfg: Config) -> Iterator[dict[str, Any]]:
    """Yield the config of each transform in the loaders of `cfg`."""
    for phase in PHASES:
        for pipeline in iterate_pipelines(cfg, phase):
            yield from pipeline


def validate_dataset_configs(cfg: Config) -> None:
    """Refuse a dataset of another type that has inherited the arguments of a DetectionDataset."""
    for phase in PHASES:
        for dataset in _iterate_nested(_get_root_config(cfg, phase)):
            cls = DATASETS.get(dataset["type"]) if {"split", "type"} <= {*dataset} else None
            if cls and not any(
                "split" in inspect.signature(c.__init__).parameters for c in cls.mro()
            ):
                raise UserError(
                    f"{phase}_dataloader.dataset is a {dataset['type']}, but has inherited `split` "
                    f"from the {DATASET_TYPE} of its base. Add _delete_=True to that dict and give "
                    "it a pipeline, or leave the dataset as it is and use --data PATH."
                )


def join_concatenated_datasets(cfg: Config) -> None:
    """Make one dataset of a ConcatDataset whose parts differ only in `data_root`.

    Unlike a ConcatDataset, a list of roots may have different classes.
    """
    for phase in PHASES:
        for wrapper in _iterate_nested(_get_root_config(cfg, phase)):
            parts = [{**part, "data_root": None} for part in wrapper.get("datasets", ())]
            if (
                parts
                and parts[0].get("type") == DATASET_TYPE
                and parts.count(parts[0]) == len(parts)
            ):
                roots = _list_data_roots(wrapper["datasets"])
                if len({*roots}) == len(roots):
                    wrapper.clear()
                    wrapper.update(parts[0], data_root=roots)


def set_dataset_source(cfg: Config, phase: str, data_root: DataRoot) -> None:
    """Make the loader of `phase` read `data_root`, with our dataset and our metric."""
    if not (dataset := _get_root_config(cfg, phase)):
        return
    while "dataset" in dataset:  # a wrapper such as RepeatDataset stays
        dataset = dataset["dataset"]
    *_, source = _iterate_nested(dataset)
    if "pipeline" not in source:
        raise UserError(f"--data can't replace the {source['type']} of {phase}_dataloader.")
    arguments = dict(source)
    if source.get("type") != DATASET_TYPE:
        arguments = {
            key: source[key] for key in ("pipeline", "metainfo", "indices") if key in source
        }
    dataset.clear()
    dataset.update({"split": phase, **arguments}, type=DATASET_TYPE, data_root=data_root)
    dataset["test_mode"] = phase != "train"
    evaluator = cfg.get(f"{phase}_evaluator")
    is_ours = isinstance(evaluator, Mapping) and evaluator.get("type") == "DetectionMetric"
    if phase != "train" and not is_ours:
        cfg[f"{phase}_evaluator"] = dict(type="DetectionMetric")


def _list_data_roots(datasets: Sequence[Any]) -> list[Any]:
    roots = [dataset.get("data_root") for dataset in datasets]
    return [one for root in roots for one in (root if isinstance(root, list | tuple) else [root])]


def open_datasets(datasets: Sequence[Any]) -> Dataset | None:
    """Open the data of the DetectionDataset configs `datasets` as one; None if there are none."""
    if not datasets:
        return None
    if not all(roots := _list_data_roots(datasets)):
        raise UserError("Name the data with --data PATH.")
    options = {k: datasets[0][k] for k in ("check_images", "group_holdout") if k in datasets[0]}
    return open_dataset(roots, **options)


def configure_datasets(cfg: Config, classes: Sequence[str], data: Dataset) -> None:
    """Give each DetectionDataset of `cfg` the model's `classes`, and an absolute `data_root`."""
    for dataset in get_dataset_configs(cfg):
        dataset["metainfo"] = ConfigDict(dataset.get("metainfo") or {}, classes=list(classes))
        if dataset.get("data_root"):
            dataset["data_root"] = get_absolute_root(dataset["data_root"])
    raise_detection_cap(cfg.model.get("test_cfg"), data.detection_cap)


def get_absolute_root(data_root: DataRoot) -> str | list[str]:
    """Return `data_root` as a config stores it, so that a run resumes from any directory."""
    roots = _list_data_roots([dict(data_root=data_root)])
    paths = [os.path.abspath(os.path.expanduser(root)) for root in roots]
    return paths[0] if len(paths) == 1 else paths


def set_num_classes(model: Any, count: int) -> None:
    """Set every `num_classes` within the config `model` to `count`."""
    if isinstance(model, dict) and "num_classes" in model:
        model["num_classes"] = count
    if isinstance(model, dict | list):
        for part in model.values() if isinstance(model, dict) else model:
            set_num_classes(part, count)


def select_training_split(datasets: Sequence[Any], classes: Sequence[str]) -> Split:
    """Return the images and boxes that the configs `datasets` train on, in the model's labels."""
    splits = []
    for dataset in datasets:
        data = open_datasets([dataset])
        assert data is not None
        split = data.get_split(dataset.get("split", "train"))
        split = replace(split, labels=find_class_indices(data.classes, classes)[split.labels])
        is_object = (split.labels >= 0) & ~split.crowd
        is_used = np.full(len(split), not dataset.get("skip_empty"))
        is_used[split.image_indices[is_object]] = True
        splits.append(split.select(is_used, is_object))
    return concatenate_splits(splits)


def print_data_summary(data: Dataset, splits: Sequence[str], classes: Sequence[str]) -> None:
    """Print the sizes and diagnostics of the `splits` of `data`, and the model's `classes`."""
    sizes = ", ".join(f"{len(data.get_split(name))} {name}" for name in splits)
    print_message(f"Data      {format_list(data.paths)} ({data.format}): {sizes} images")
    print_message(f"Classes   {format_list(classes)}")
    report_split_issues(data, splits)
    for side, names, others in (("model", classes, data.classes), ("data", data.classes, classes)):
        if unmatched := [
            names[i] for i in np.flatnonzero(find_class_indices(names, others) < 0).tolist()
        ]:
            listed = format_list(unmatched, 100)
            print_message(f"Note      Classes that only the {side} has, left out: {listed}")
    for line in data.diagnostics.format_lines(3):
        print_message(f"Note      {line}")
