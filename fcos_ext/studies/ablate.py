"""Running an ablation study.

A run's directory and its result are named by a hash of their inputs: the resolved config, the
data and the user's own modules. So a study resumes, and never reuses a stale result.
"""

import hashlib
import inspect
import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch

from fcos_ext import __version__
from fcos_ext.checkpoints.format import Checkpoint, read_checkpoint
from fcos_ext.compat.config_text import PlainConfig, to_plain_data
from fcos_ext.config import datasets
from fcos_ext.engine import work_directory
from fcos_ext.engine.hooks.checkpoint import get_persistent_config
from fcos_ext.errors import UserError, format_list
from fcos_ext.evaluation.metric import get_primary_metric
from fcos_ext.files import open_atomic, write_json
from fcos_ext.formats.dataset import cache_datasets
from fcos_ext.runs.test import TestRequest, run_test
from fcos_ext.runs.train import run_training
from fcos_ext.runs.train_config import LATEST, TrainRequest, resolve_config
from fcos_ext.studies.variants import (
    BASE,
    build_named_variants,
    build_sweep_variants,
    diff_configs,
    fill_defaults,
)
from fcos_ext.terminal import print_message, suppress_output

SCORES_DIRECTORY = "scores"


@dataclass
class VariantResult:
    """One variant's results, by seed."""

    metrics: dict[int, dict[str, Any]] = field(default_factory=dict)
    failures: dict[int, str] = field(default_factory=dict)

    @property
    def ap(self) -> dict[int, float]:
        return {seed: get_primary_metric(metrics) or 0.0 for seed, metrics in self.metrics.items()}


@dataclass(frozen=True)
class _RunPlan:
    config: dict[str, Any]
    training_key: str
    testing_key: str

    @property
    def result_key(self) -> str:
        return _hash_values(self.training_key, self.testing_key)


@cache_datasets()
def run_study(
    base: TrainRequest,
    *,
    names: Sequence[str],
    sweeps: Sequence[str],
    seeds: Sequence[int],
    split: str,
    work_dir: Path,
) -> dict[str, VariantResult]:
    """Train and score the base and each variant with each seed. Returns the results by name.

    Args:
        base: the run that variants are compared with.
        names: shipped ablations and config files.
        sweeps: strings of the form KEY=A,B, each value of which is a variant.
        seeds: shared by all variants.
        split: the split to score on.
        work_dir: holds the runs, which later studies reuse.
    """
    base_plan = _plan_run(base, split)
    requests = {BASE: base}
    sweep_variants = build_sweep_variants(base, sweeps)
    for name, request in {**build_named_variants(base, names), **sweep_variants}.items():
        if _plan_run(request, split).result_key != base_plan.result_key:
            requests[name] = request
        elif name in sweep_variants:
            print_message(f"{name} is the base's own value.")
        else:
            raise UserError(f"The variant {name} changes nothing: its config equals the base's.")
    if len(requests) == 1:
        raise UserError("There is nothing to compare. Give --variants or --sweep.")

    results = {name: VariantResult() for name in requests}
    with work_directory.lock_directory(work_dir):
        for seed in seeds:  # outermost, so that an interrupted study has complete pairs
            for name, request in requests.items():
                try:
                    plan = _plan_run(replace(request, seed=seed), split)
                    metrics = _run_variant(plan, split, work_dir, base.device)
                    if name == BASE:
                        base_plan = plan
                    elif base_metrics := results[BASE].metrics.get(seed):
                        _validate_effect(plan, metrics, base_plan, base_metrics)
                    results[name].metrics[seed] = metrics
                    print_message(f"seed {seed}  {name}: AP {results[name].ap[seed]:.3f}")
                except Exception as error:  # one variant's failure must not abort the others
                    prefix = "" if isinstance(error, UserError) else f"{type(error).__name__}: "
                    results[name].failures[seed] = f"{prefix}{error}"
                    print_message(f"seed {seed}  {name}: failed. {results[name].failures[seed]}")
    return results


def _validate_effect(
    plan: _RunPlan, metrics: Mapping[str, Any], base_plan: _RunPlan, base_metrics: Mapping[str, Any]
) -> None:
    """Reject a variant whose change to training was ignored: "no change" would be no result."""
    if plan.training_key == base_plan.training_key:
        return
    # A subclass that overrides only prediction changes the model's config, and then the AP.
    ap_differs = get_primary_metric(metrics) != get_primary_metric(base_metrics)
    changes_only_prediction = ap_differs and plan.testing_key == base_plan.testing_key
    if metrics["weights_digest"] == base_metrics["weights_digest"] and not changes_only_prediction:
        keys = [key for key, _ in diff_configs(base_plan.config, plan.config)]
        raise UserError(
            "Its weights are bit-identical to the base's, so its change has no effect on training "
            f"with this data. Changed keys: {format_list(keys, 5)}."
        )


def _hash_weights(checkpoint: Checkpoint) -> str:
    digest = hashlib.sha256()
    for tensor in checkpoint["state_dict"].values():
        digest.update(tensor.flatten().contiguous().view(torch.uint8).numpy().data)
    return digest.hexdigest()


def _plan_run(request: TrainRequest, split: str) -> _RunPlan:
    with suppress_output():
        cfg, _ = resolve_config(request)
    configs = {phase: datasets.get_dataset_configs(cfg, phase) for phase in ("train", split)}
    phase_datasets = {phase: datasets.open_datasets(configs[phase]) for phase in configs}
    if None in phase_datasets.values():
        raise UserError("A study needs --data, or a config on DetectionDataset, to know its data.")
    if split == "test" and configs["test"][0].split != "test":
        raise UserError("The data has no test split.")
    fingerprints = {
        phase: data.get_split(configs[phase][0].get("split", phase)).compute_fingerprint()
        for phase, data in phase_datasets.items()
        if data is not None
    }
    cfg.plots = False
    config = to_plain_data(get_persistent_config(cfg))

    # A study scores the last epoch, so nothing about testing reaches the weights.
    model = fill_defaults(config["model"])
    testing = {key: value for key, value in config.items() if key.startswith(("val_", "test_"))}
    testing["decode"] = model.pop("test_cfg", None), model.get("bbox_head", {}).pop("score", None)
    training = {key: value for key, value in config.items() if key not in testing} | {
        "model": model
    }
    training_key = _hash_values(
        __version__, training, fingerprints["train"], _hash_user_files(config)
    )
    return _RunPlan(config, training_key, _hash_values(testing, split, fingerprints[split]))


def _hash_user_files(config: Mapping[str, Any]) -> list[str]:
    """Hash the user's modules and initial weights, which can change under the same name."""
    paths = [
        inspect.getsourcefile(sys.modules[name]) for name in config["custom_imports"]["imports"][1:]
    ]
    files = (Path(path) for path in (*paths, config.get("load_from")) if path)
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files if file.is_file()]


def _hash_values(*parts: Any) -> str:
    normalized = json.loads(json.dumps(parts), parse_int=float)  # 1 is 1.0
    return hashlib.sha256(json.dumps(normalized, sort_keys=True).encode()).hexdigest()[:12]


def _run_variant(plan: _RunPlan, split: str, work_dir: Path, device: str | None) -> dict[str, Any]:
    run_directory, score_directory = (
        work_dir / "runs" / plan.training_key,
        work_dir / SCORES_DIRECTORY / plan.result_key,
    )
    if (score_directory / "result.json").exists():
        return json.loads((score_directory / "result.json").read_text())
    config, weights = score_directory / work_directory.CONFIG, run_directory / work_directory.LAST
    with open_atomic(config) as stream:
        stream.write(PlainConfig(plan.config).pretty_text.encode())
    with suppress_output():
        if not (run_directory / "finished").exists():
            run_training(
                TrainRequest(str(config), work_dir=str(run_directory), resume=LATEST, device=device)
            )
            (run_directory / "finished").touch()
        metrics, _ = run_test(
            TestRequest(
                str(weights), str(config), split=split, work_dir=str(score_directory), device=device
            )
        )
    checkpoint = read_checkpoint(weights)
    metrics["training_seconds"] = checkpoint["meta"]["seconds"]
    metrics["weights_digest"] = _hash_weights(checkpoint)
    write_json(score_directory / "result.json", metrics)
    return metrics
