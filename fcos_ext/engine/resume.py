"""Restoring a run from its checkpoint."""

from collections.abc import Iterator, Mapping
from typing import Any

from mmengine.runner import Runner

from fcos_ext.checkpoints.format import Checkpoint, get_classes
from fcos_ext.compat.config_text import to_plain_data
from fcos_ext.compat.dataset_wrappers import list_leaf_datasets
from fcos_ext.compat.private_api import get_accumulation_steps, set_loop_position
from fcos_ext.engine.runner_state import get_train_classes, is_iteration_based
from fcos_ext.errors import UserError, format_list
from fcos_ext.terminal import print_message

# These say where the initial weights came from, or how to run the model, not what it computes.
_IGNORED_MODEL_KEYS = ("init_cfg", "pretrained", "precision", "compile", "cuda_graphs", "test_cfg")
_TUPLE_TO_LIST = str.maketrans("()", "[]")


def get_data_fingerprints(runner: Runner) -> dict[str, str]:
    """Return the size and content hashes of the train and val datasets of `runner`."""
    fingerprints = {}
    for name, loop in (("train", runner.train_loop), ("val", runner.val_loop)):
        if loop is not None:
            leaves = list_leaf_datasets(loop.dataloader.dataset)
            hashes = "+".join(leaf.metainfo.get("fingerprint", "no fingerprint") for leaf in leaves)
            fingerprints[name] = f"{len(loop.dataloader.dataset)} images, {hashes}"
    return fingerprints


def validate_resume(runner: Runner, checkpoint: Checkpoint, source: str) -> None:
    """Raise unless `checkpoint`, read from `source`, has the data and model of `runner`."""
    if "optimizer" not in checkpoint:
        raise UserError(f"{source} holds weights only. Resume from last.pth, or use --weights.")
    config = to_plain_data(runner.cfg.to_dict())
    old = _get_signature(checkpoint["config"], get_classes(checkpoint), checkpoint["meta"]["data"])
    new = _get_signature(config, get_train_classes(runner), get_data_fingerprints(runner))
    if differences := list(_find_differences(old, new, "")):
        raise UserError(
            f"Can't resume from {source}, which had other data or another model: "
            f"{format_list(differences, 6)}. To start a new run from its weights, use --weights."
        )


def _get_signature(config: Mapping[str, Any], classes: list[str], data: Any) -> dict[str, Any]:
    optimizer = config["optim_wrapper"]["optimizer"]["type"]
    return dict(classes=classes, data=data, optimizer=optimizer, model=config["model"])


def _find_differences(old: Any, new: Any, key: str) -> Iterator[str]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in {**old, **new}:
            if name not in _IGNORED_MODEL_KEYS:
                yield from _find_differences(old.get(name), new.get(name), f"{key}.{name}")
    elif repr(old).translate(_TUPLE_TO_LIST) != repr(new).translate(_TUPLE_TO_LIST):
        yield f"{key[1:]} was {old!r} and is {new!r}"


def restore_progress(runner: Runner, checkpoint: Checkpoint) -> None:
    """Set the iteration, optimizer and schedulers of `runner` from `checkpoint`."""
    meta, loop, wrapper = checkpoint["meta"], runner.train_loop, runner.optim_wrapper
    epoch, length, schedulers = meta["epoch"], len(loop.dataloader), runner.param_schedulers or []
    keys = ("optim_wrapper", "param_scheduler", "auto_scale_lr")
    old = {key: checkpoint["config"].get(key) for key in keys}
    new = {key: to_plain_data(runner.cfg.get(key)) for key in keys}
    old.update(epoch_length=meta["epoch_length"], max_iters=meta["max_iters"])
    new.update(epoch_length=length, max_iters=loop.max_iters)
    if old == new or is_iteration_based(runner):
        set_loop_position(loop, epoch, meta["iter"])
        wrapper.load_state_dict(checkpoint["optimizer"])
        for scheduler, state in zip(schedulers, checkpoint["param_schedulers"], strict=True):
            scheduler.load_state_dict(state)
        return

    offset = (meta["iter"] - epoch * meta["epoch_length"]) * length // meta["epoch_length"]
    offset -= offset % get_accumulation_steps(wrapper)
    set_loop_position(loop, epoch, epoch * length + offset)
    print_message(
        f"Note      {format_list(list(_find_differences(old, new, '')), 3)}; "
        f"replaying param_scheduler to step {loop.iter}."
    )
    for iteration in range(1, loop.iter + 1):
        ends_epoch = iteration % length == 0 and iteration <= epoch * length
        for scheduler in schedulers:
            if ends_epoch or not scheduler.by_epoch:
                scheduler.step()
    state = wrapper.state_dict()
    settings = {key: state[key] for key in ("param_groups", "base_param_settings") if key in state}
    stored_groups = [group["params"] for group in checkpoint["optimizer"]["param_groups"]]
    if stored_groups != [group["params"] for group in state["param_groups"]]:
        raise UserError("Can't resume with another optim_wrapper.paramwise_cfg. Use --weights.")
    wrapper.load_state_dict({**checkpoint["optimizer"], **settings})
