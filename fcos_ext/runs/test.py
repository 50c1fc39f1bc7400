"""Scoring a checkpoint or an exported model."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike, fspath
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np
from mmdet.evaluation import DumpDetResults
from mmengine.config import Config, ConfigDict
from mmengine.dist import is_main_process
from mmengine.runner import Runner

from fcos_ext.checkpoints.format import Checkpoint, get_classes, get_train_digests, read_checkpoint
from fcos_ext.checkpoints.stored_config import unwrap_dataset_config
from fcos_ext.compat.config_text import to_plain_data
from fcos_ext.config import datasets
from fcos_ext.config.apply import apply_hardware, apply_recipe
from fcos_ext.config.model_spec import adopt_checkpoint_holdout, get_score_thr, load_test_config
from fcos_ext.config.overrides import (
    TEST_KEYS,
    apply_overrides,
    merge_overrides,
    validate_overrides,
)
from fcos_ext.config.settings import read_recipe_settings
from fcos_ext.deploy.evaluate import evaluate_export
from fcos_ext.engine.hooks.progress import print_metrics
from fcos_ext.engine.work_directory import (
    METRICS,
    PREDICTIONS,
    TEST_LOG,
    validate_outputs,
    write_log,
)
from fcos_ext.errors import UserError, format_list
from fcos_ext.files import write_json
from fcos_ext.formats.dataset import DataRoot, Dataset, cache_datasets, open_dataset
from fcos_ext.runs.launch import (
    build_runner,
    create_work_directory,
    select_launcher,
    start_processes,
    translate_build_errors,
)
from fcos_ext.terminal import print_message


@dataclass(frozen=True)
class TestRequest:
    """The arguments of `fcos test`; `evaluate_detector` describes them."""

    checkpoint: str
    config: str | None = None
    data: DataRoot | None = None
    split: str | None = None
    work_dir: str | None = None
    out: str | None = None
    show: bool = False
    show_dir: str | None = None
    wait_time: float = 2
    tta: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)
    launcher: str = "none"
    device: str | None = None


def evaluate_detector(
    model_path: str | PathLike[str],
    data: DataRoot | None = None,
    split: str | None = None,
    *,
    config: str | PathLike[str] | None = None,
    work_dir: str | PathLike[str] | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    device: str | None = None,
    tta: bool = False,
    out: str | PathLike[str] | None = None,
    show: bool = False,
    show_dir: str | PathLike[str] | None = None,
    wait_time: float = 2,
    launcher: str = "none",
) -> dict[str, Any]:
    """Score a model, as `fcos test` does, and return the content of the `metrics.json` it writes.

    Args:
        model_path: the path or URL of a checkpoint, an `.onnx` or an OpenVINO `.xml`.
        data: a COCO, VOC or YOLO dataset, or a list of them. By default that of `config`.
        split: "train", "val", "test" or "all". By default test where there is one, else val.
        config: for a checkpoint with custom modules, or in place of `data`.
        work_dir: the directory to write. By default a new one in `work_dirs`.
        cfg_options: values by dotted config key. An export takes `image_size` and `tile_size`.
        device: such as "cpu" or "cuda:1". By default a GPU, if there is one.
        tta: test-time augmentation, by default a horizontal flip.
        out: a `.pkl` file for the predictions, for mmdet's tools.
        show: show each image in a window.
        show_dir: where to save each image with its ground truth and predictions.
        wait_time: the seconds between shown images.
        launcher: "none", "pytorch", "slurm" or "mpi".

    Raises:
        UserError: for an invalid argument, model or dataset.
    """
    request = TestRequest(
        checkpoint=fspath(model_path),
        config=None if config is None else fspath(config),
        data=data,
        split=split,
        work_dir=None if work_dir is None else fspath(work_dir),
        out=None if out is None else fspath(out),
        show=show,
        show_dir=None if show_dir is None else fspath(show_dir),
        wait_time=wait_time,
        tta=tta,
        options=cfg_options or {},
        launcher=launcher,
        device=None if device is None else str(device),
    )
    source = request.checkpoint
    if (urlsplit(source).path if "://" in source else source).lower().endswith((".onnx", ".xml")):
        return _run_export_test(request)
    return run_test(request)[0]


def _run_export_test(request: TestRequest) -> dict[str, Any]:
    unsupported = [
        name for name in ("config", "tta", "out", "show", "show_dir") if getattr(request, name)
    ]
    if unsupported := [*unsupported, *sorted({*request.options} - {"image_size", "tile_size"})]:
        raise UserError(
            f"An exported model can't take {format_list(unsupported)}. Use its checkpoint."
        )
    if request.data is None:
        raise UserError("Name the data with --data PATH.")
    data = open_dataset(request.data)
    split = request.split or data.split_to_test
    work_dir = Path(request.work_dir or create_work_directory("test", data.directory))
    validate_outputs(work_dir, TEST_LOG, METRICS, PREDICTIONS)
    write_log(work_dir / TEST_LOG)
    image_count, start_time = len(data.get_split(split)), time.monotonic()
    evaluation = evaluate_export(
        request.checkpoint,
        data,
        split,
        predictions_file=work_dir / PREDICTIONS,
        device=request.device,
        **request.options,
    )
    speed = image_count / (time.monotonic() - start_time)
    metrics = to_plain_data({**evaluation.compute_report(), "images_per_second": speed})
    write_json(work_dir / METRICS, metrics, indent=2)
    datasets.print_data_summary(data, [split], evaluation.classes)
    print_metrics(metrics)
    print_message(f"{image_count} images, at {speed:.1f} images/s.\nResults are in {work_dir}")
    return metrics


@cache_datasets()
def run_test(request: TestRequest) -> tuple[dict[str, Any], Runner]:
    """Write `metrics.json` and `predictions.json`, and return the metrics and the runner."""
    if request.out is not None and not request.out.endswith((".pkl", ".pickle")):
        raise UserError(f"--out writes mmdet's pickle, so {request.out} must end in .pkl.")
    checkpoint = read_checkpoint(request.checkpoint)
    cfg, data = _resolve_config(request, checkpoint)
    cfg.work_dir = cfg.get("work_dir") or create_work_directory(
        "test", data.directory if data else None
    )
    work_dir = Path(cfg.work_dir)
    validate_outputs(work_dir, TEST_LOG, METRICS, PREDICTIONS)
    evaluators = cfg.test_evaluator
    for evaluator in evaluators if isinstance(evaluators, list) else [evaluators]:
        if evaluator.get("type") == "DetectionMetric":
            evaluator.setdefault("predictions_file", str(work_dir / PREDICTIONS))
            evaluator.setdefault("score_thr", get_score_thr(checkpoint))
    show_dir = request.show_dir
    if show_dir and Path(show_dir).is_absolute() and any(Path(show_dir).glob("*")):
        show_dir = str(Path(show_dir, time.strftime("%Y%m%d_%H%M%S")))  # images keep their names
    if request.show or show_dir:
        cfg.default_hooks.visualization.update(
            draw=True, show=request.show, wait_time=request.wait_time, test_out_dir=show_dir
        )
    if request.tta:
        _add_flip_augmentation(cfg)

    with translate_build_errors():
        runner = build_runner(cfg)
        if request.out is not None:
            runner.test_evaluator.metrics.append(DumpDetResults(out_file_path=request.out))
        metrics = to_plain_data(runner.test())
    if is_main_process():
        write_json(work_dir / METRICS, metrics, indent=2)
    if show_dir:  # where mmdet's hook puts them
        print_message(f"Images are in {Path(work_dir, runner.timestamp, show_dir)}")
    print_message(f"Results are in {work_dir}")
    return metrics, runner


def _resolve_config(request: TestRequest, checkpoint: Checkpoint) -> tuple[Config, Dataset | None]:
    if request.config is None and request.data is None:
        raise UserError("Name the data with --data PATH, or give the run's config.py first.")
    cfg = load_test_config(checkpoint, request.checkpoint, request.config, request.split or "test")
    changed_keys = validate_overrides(cfg, request.options, TEST_KEYS)
    flags = dict(work_dir=request.work_dir, device=request.device)
    cfg.merge_from_dict({key: value for key, value in flags.items() if value is not None})
    cfg.launcher, cfg.load_from = select_launcher(request.launcher), request.checkpoint
    # A checkpoint's weights are the averaged ones already.
    cfg.custom_hooks = [hook for hook in cfg.get("custom_hooks") or () if hook["type"] != "EMAHook"]
    if request.data is not None:
        datasets.set_dataset_source(cfg, "test", request.data)
    adopt_checkpoint_holdout(cfg, checkpoint)

    requested = merge_overrides(cfg, request.options)
    apply_recipe(cfg, read_recipe_settings(requested, changed_keys))
    apply_hardware(cfg, start_processes(requested), requested.tile_size)
    if data := datasets.open_datasets(datasets.get_dataset_configs(requested)):
        datasets.configure_datasets(cfg, get_classes(checkpoint), data)
        if request.split or request.data:
            for dataset in datasets.get_dataset_configs(cfg):
                dataset.split = request.split or data.split_to_test
    cfg = apply_overrides(cfg, request.options)
    if data:
        splits = [dataset.get("split", "train") for dataset in datasets.get_dataset_configs(cfg)]
        datasets.print_data_summary(data, [*dict.fromkeys(splits)], get_classes(checkpoint))
        digests = np.concatenate([data.get_split(split).digests for split in splits])
        if count := np.isin(digests, get_train_digests(checkpoint)).sum():
            print_message(
                f"Note      {count} of these {len(digests)} images were in the model's training "
                "data, so the metrics are optimistically biased."
            )
    return cfg, data


def _add_flip_augmentation(cfg: Config) -> None:
    """mmdet's --tta: the config's `tta_model` and `tta_pipeline`, or an image and its mirror."""
    dataset = unwrap_dataset_config(cfg.test_dataloader.dataset)
    transforms = [one for one in dataset.pipeline[:-1] if one["type"] != "LoadAnnotations"]
    flips = [dict(type="RandomFlip", prob=prob) for prob in (1.0, 0.0)]
    both = dict(type="TestTimeAug", transforms=[flips, [dict(type="PackDetInputs")]])
    dataset.pipeline = cfg.get("tta_pipeline", [*transforms, both])
    max_count = (cfg.model.get("test_cfg") or {}).get("max_per_img", 100)
    merging = dict(nms=dict(type="nms", iou_threshold=0.5), max_per_img=max_count)
    wrapper = cfg.get("tta_model", dict(type="DetTTAModel", tta_cfg=merging))
    cfg.model = ConfigDict(**wrapper, module=cfg.model)
