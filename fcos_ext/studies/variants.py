"""The variants that an ablation study compares."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mmdet.registry import MODELS, TASK_UTILS

from fcos_ext.compat.config_text import to_plain_data
from fcos_ext.config.loading import BASELINE_CONFIG, find_config, load_config
from fcos_ext.config.overrides import parse_options
from fcos_ext.files import get_config_directory
from fcos_ext.runs.train_config import TrainRequest

BASE = "base"


def list_shipped_ablations() -> list[str]:
    """Return the names of the configs in `configs/ablations`."""
    return sorted(path.stem for path in (get_config_directory() / "ablations").glob("*.py"))


def build_named_variants(base: TrainRequest, names: Sequence[str]) -> dict[str, TrainRequest]:
    """Apply each shipped ablation in `names` to `base`. Any other config replaces the base's."""
    variants = {}
    for name in dict.fromkeys(names):
        path = find_config(name)
        if path.resolve().parent == (get_config_directory() / "ablations").resolve():
            baseline, changed = (load_config(file).to_dict() for file in (BASELINE_CONFIG, path))
            variants[path.stem] = replace(
                base, options={**base.options, **dict(diff_configs(baseline, changed))}
            )
        else:
            variants[name if Path(name).stem in (BASE, *variants) else path.stem] = replace(
                base, config=name
            )
    return variants


def build_sweep_variants(base: TrainRequest, sweeps: Sequence[str]) -> dict[str, TrainRequest]:
    """Each `KEY=A,B,C` gives a variant for each value."""
    variants = {}
    for sweep in sweeps:
        ((key, values),) = parse_options([sweep]).items()
        for value in (
            values if isinstance(values, list) and not _is_single_list(sweep, values) else [values]
        ):
            name = f"{key.rpartition('.')[2]}={value}"
            variants[f"{key}={value}" if name in variants else name] = replace(
                base, options={**base.options, key: value}
            )
    return variants


def _is_single_list(sweep: str, values: list[Any]) -> bool:
    return sweep.partition("=")[2].startswith("[") and not isinstance(values[0], list)


def diff_configs(before: Any, after: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each dotted key, below the prefix `key`, at which `after` differs from `before`."""
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        for name in after:
            yield from diff_configs(before.get(name), after[name], f"{key}{name}.")
    elif before != after:
        yield key[:-1], after


def fill_defaults(part: Any) -> Any:
    """Add constructor defaults to the model config `part`, so that equal models compare equal."""
    if isinstance(part, list | tuple):
        return [fill_defaults(item) for item in part]
    if not isinstance(part, Mapping):
        return part
    registered_class = {**TASK_UTILS.module_dict, **MODELS.module_dict}.get(part.get("type", ""))
    parameters = inspect.signature(registered_class).parameters.values() if registered_class else ()
    defaults = {
        parameter.name: to_plain_data(parameter.default)
        for parameter in parameters
        if parameter.default is not parameter.empty
    }
    return {key: fill_defaults(value) for key, value in {**defaults, **part}.items()}
