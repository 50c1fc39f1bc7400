import copy

import torch
from torch import nn
from torch.nn.modules.batchnorm import _BatchNorm

from fcos_ext.compat.sync_batchnorm import convert_sync_batchnorm, revert_sync_batchnorm
from fcos_ext.models import TimmBackbone


def test_round_trip_keeps_fused_activations_and_frozen_norms():
    torch.manual_seed(0)
    original = TimmBackbone(
        name="mobilenetv3_small_050", pretrained=False, frozen_stride=4, frozen_norm=False
    )
    model, images = convert_sync_batchnorm(copy.deepcopy(original)), torch.randn(2, 3, 64, 64)
    original.train()
    is_trained = [norm.training for norm in original.modules() if isinstance(norm, _BatchNorm)]
    assert any(is_trained) and not all(is_trained)

    for expected_sync in (is_trained, [False] * len(is_trained)):
        norms = [norm for norm in model.train().modules() if isinstance(norm, _BatchNorm)]
        assert [isinstance(norm, nn.SyncBatchNorm) for norm in norms] == expected_sync
        assert [norm.training for norm in norms] == is_trained
        # Without a process group, SyncBatchNorm computes plain BatchNorm.
        torch.testing.assert_close(model(images), original(images))
        torch.testing.assert_close(model.state_dict(), original.state_dict())
        model = revert_sync_batchnorm(model)
