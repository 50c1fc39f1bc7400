"""`Pretrained` initialization, through our reader in place of mmengine's unpickler."""

import re
from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from mmengine.runner import checkpoint as mmengine_checkpoint
from torch import Tensor, nn

from fcos_ext.checkpoints.torch_file import read_state_dict
from fcos_ext.errors import UserError, format_list
from fcos_ext.files import fetch_file

# Some backbones, such as Swin, call mmengine's loader themselves, so a scheme is the one place
# that all loads pass through.
_SCHEME = "fcos-ext://"


def skip_pretrained(model: nn.Module) -> None:
    """Disable the pretrained initialization of `model`, whose weights a checkpoint will replace."""
    for module, _ in list(_find_pretrained_configs(model)):
        module.init_cfg = None
    for module in model.modules():
        if getattr(module, "pretrained", None):
            module.pretrained = False  # type: ignore[assignment]


def fetch_pretrained(model: nn.Module) -> None:
    """Download and validate each `Pretrained` file of `model`, for its `init_weights` to load."""
    mmengine_checkpoint.CheckpointLoader.register_scheme(_SCHEME, _load_checkpoint, force=True)
    for module, init_cfg in _find_pretrained_configs(model):
        source = str(init_cfg["checkpoint"])
        if source.startswith(_SCHEME):
            continue
        if source.startswith("mmcls://"):
            init_cfg.setdefault("prefix", "backbone")
        try:
            path = fetch_file(_resolve_url(source))
            state_dict = read_state_dict(path)
            if not getattr(module, "convert_weights", False):  # Swin and PVT rename the keys
                _validate_weights(module, state_dict, init_cfg.get("prefix"))
        except UserError as error:
            raise UserError(
                f"Could not load the pretrained weights {source}. {error}\n"
                "Use timm's, from Hugging Face:  --backbone resnet50.tv_in1k\n"
                "or a local file:  --cfg-options model.backbone.init_cfg.checkpoint=FILE"
            ) from None
        init_cfg["checkpoint"] = f"{_SCHEME}{path}"
        if getattr(module, "pretrained", None) == source:  # DetectoRS loads from this copy
            module.pretrained = init_cfg["checkpoint"]


def _load_checkpoint(filename: str, map_location: Any = None) -> dict[str, Any]:
    return {"state_dict": read_state_dict(filename.removeprefix(_SCHEME))}


def _resolve_url(source: str) -> str:
    """Look up a model zoo name. A URL or a path is returned as it is."""
    scheme, _, name = source.partition("://")
    match scheme:
        case "open-mmlab" | "openmmlab":
            name = mmengine_checkpoint.get_deprecated_model_names().get(name, name)
            urls = mmengine_checkpoint.get_external_models()
        case "torchvision" | "modelzoo":
            urls = mmengine_checkpoint.get_torchvision_models()
        case "mmcls":
            urls = mmengine_checkpoint.get_mmcls_models()
        case _:
            return source
    if name not in urls:
        raise UserError(f"{scheme}:// has no model named {name!r}.")
    return urls[name]


def _validate_weights(
    module: nn.Module, state_dict: Mapping[str, Tensor], prefix: str | None
) -> None:
    """Reject another architecture's weights, of which mmengine would load a part and warn."""
    prefix = f"{prefix.rstrip('.')}." if prefix else ""
    stored = {k.removeprefix(prefix): v for k, v in state_dict.items() if k.startswith(prefix)}
    parameters = dict(module.named_parameters())
    missing = [name for name in parameters if name not in stored]
    # DCN and plugins add layers that no file has. A missing block of a type that the file does
    # have means that the depth differs.
    stored_layers = {_remove_block_indices(key) for key in stored}
    if 2 * len(missing) > len(parameters) or any(
        _remove_block_indices(name) in stored_layers for name in missing
    ):
        raise UserError(f"The file lacks {format_list(missing, 3)}.")
    for name, parameter in parameters.items():
        is_conv = parameter.dim() == 4 and "conv_cls" not in name  # the class count may differ
        if is_conv and name in stored and stored[name].shape != parameter.shape:
            raise UserError(
                f"{name} has shape {tuple(parameter.shape)} in the model and "
                f"{tuple(stored[name].shape)} in the file."
            )


def _remove_block_indices(key: str) -> str:
    return re.sub(r"\.\d+\.", ".", key)


def _find_pretrained_configs(model: nn.Module) -> Iterator[tuple[Any, MutableMapping[str, Any]]]:
    for module in model.modules():
        init_cfgs = getattr(module, "init_cfg", None)
        for init_cfg in init_cfgs if isinstance(init_cfgs, list) else [init_cfgs]:
            if isinstance(init_cfg, MutableMapping) and init_cfg.get("type") == "Pretrained":
                yield module, init_cfg
