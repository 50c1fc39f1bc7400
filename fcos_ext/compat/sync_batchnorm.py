"""mmengine's SyncBN converters drop the activation of timm's fused norms, and unfreeze norms.

They build new modules. These change each module's class, which keeps its children, its mode and
every reference to it.
"""

import mmengine.model
from mmengine.model.utils import _BatchNormXd
from torch import nn
from torch.nn.modules.batchnorm import _BatchNorm


def convert_sync_batchnorm[Model: nn.Module](model: Model) -> Model:
    """Put `model` in training mode, and turn each BatchNorm that isn't frozen into SyncBN."""
    from timm.layers import BatchNormAct2d, SyncBatchNormAct

    model.train()  # frozen norms stay in eval mode
    for norm in model.modules():
        if (
            isinstance(norm, _BatchNorm)
            and not isinstance(norm, nn.SyncBatchNorm)
            and norm.training
        ):
            is_fused = isinstance(norm, BatchNormAct2d)
            norm.__class__ = SyncBatchNormAct if is_fused else nn.SyncBatchNorm
            vars(norm)["process_group"] = None
    return model


def revert_sync_batchnorm[Model: nn.Module](model: Model) -> Model:
    """Turn each SyncBN of `model` into BatchNorm, for a CPU or a single process."""
    for norm in model.modules():
        if isinstance(norm, nn.SyncBatchNorm):
            from timm.layers import BatchNormAct2d, SyncBatchNormAct

            plain_type: type = (
                BatchNormAct2d if isinstance(norm, SyncBatchNormAct) else _BatchNormXd
            )
            norm.__class__ = plain_type
    return mmengine.model.revert_sync_batchnorm(model)  # for the compiled mmcv's own SyncBN
