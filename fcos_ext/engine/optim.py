"""The optimizer's parameter groups, and warm-up."""

from typing import Any

from mmdet.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIM_WRAPPERS, OPTIMIZERS, PARAM_SCHEDULERS
from mmengine.optim import DefaultOptimWrapperConstructor, LinearLR, OptimWrapper
from torch import Tensor, nn

from fcos_ext.compat.private_api import get_accumulation_steps
from fcos_ext.models.backbone import list_stages

_FUSED_OPTIMIZERS = ("SGD", "Adam", "AdamW", "MuonAdamW")


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class GroupedOptimConstructor(DefaultOptimWrapperConstructor):
    """mmengine's constructor, with one group per distinct setting, not one per parameter.

    Args:
        optim_wrapper_cfg: as in mmengine.
        paramwise_cfg: as in mmengine, with two more factors on the backbone's learning rate.
            `layer_decay` applies once for each stage, or ViT block, that follows a parameter's own.
            `last_stage_lr_mult` applies to the stage of stride 32.
    """

    def __call__(self, model: nn.Module) -> OptimWrapper:
        model = getattr(model, "module", model)
        entries: list[dict[str, Any]] = []
        self.add_params(entries, model)
        factors = self._compute_stage_factors(model)
        groups: dict[str, dict[str, Any]] = {}
        for entry in entries:
            for parameter in entry.pop("params"):
                settings = dict(entry)
                if factors.get(parameter, 1) != 1:
                    settings["lr"] = factors[parameter] * (entry.get("lr", self.base_lr) or 0)
                if parameter.requires_grad:
                    key = repr(sorted(settings.items()))
                    groups.setdefault(key, {**settings, "params": []})["params"].append(parameter)

        options = dict(self.optimizer_cfg, params=list(groups.values()))
        if options["type"] in _FUSED_OPTIMIZERS and getattr(model, "fast_path", False):
            options.setdefault("fused", not options.get("foreach"))
        wrapper = {"type": "OptimWrapper", **self.optim_wrapper_cfg}
        return OPTIM_WRAPPERS.build(wrapper, default_args=dict(optimizer=OPTIMIZERS.build(options)))

    def _compute_stage_factors(self, model: nn.Module) -> dict[Tensor, float]:
        stages = list_stages(model.backbone) if hasattr(model, "backbone") else []  # type: ignore[arg-type]
        decay = self.paramwise_cfg.get("layer_decay", 1)
        last_stage_factor = self.paramwise_cfg.get("last_stage_lr_mult", 1)
        return {
            parameter: decay**depth * (last_stage_factor if stage.stride == 32 else 1)
            for depth, stage in enumerate(reversed(stages))
            for parameter in stage.parameters
        }


@PARAM_SCHEDULERS.register_module()
class WarmupLR(LinearLR):
    """Linear warm-up.

    Args:
        optimizer: given by the runner.
        steps: the length, in optimizer steps.
        end: the run's length in iterations, given by the runner.
        most: the largest fraction of the run that the warm-up takes.
        **kwargs: those of `LinearLR`, such as `start_factor`.
    """

    def __init__(
        self, optimizer: OptimWrapper, *, steps: int, end: int, most: float = 0.2, **kwargs: Any
    ) -> None:
        iterations = min(steps * get_accumulation_steps(optimizer), int(most * end))
        super().__init__(optimizer, end=max(iterations, 2), **kwargs)
