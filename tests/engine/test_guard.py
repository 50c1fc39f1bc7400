import copy

import pytest
import torch

from fcos_ext.engine import GuardedOptimWrapper, MuonAdamW

OPTIMIZERS = {
    "SGD": lambda params, fused: torch.optim.SGD(params, 0.1, momentum=0.9, fused=fused),
    "MuonAdamW": lambda params, fused: MuonAdamW(params, block=4, weight_decay=0.5, fused=fused),
}


@pytest.mark.parametrize("fused", [True, False])
@pytest.mark.parametrize("name", OPTIMIZERS)
def test_nonfinite_steps_leave_no_trace(name, fused):
    """The reference is a run that never saw those batches. The first step is one of them."""
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Conv2d(3, 8, 3), torch.nn.BatchNorm2d(8))
    reference, (first, second) = copy.deepcopy(model), torch.randn(2, 2, 3, 6, 6)
    runs = (
        (model, [first * torch.nan, first, second * torch.inf, second]),
        (reference, [first, second]),
    )
    skipped = []
    for network, batches in runs:
        optimizer = OPTIMIZERS[name](network.parameters(), fused)
        wrapper = GuardedOptimWrapper(optimizer, clip_grad=dict(max_norm=1))
        for batch in batches:
            with wrapper.optim_context(network):
                loss = network(batch).exp().mean()
            wrapper.update_params(loss)
        skipped.append((wrapper.skipped, wrapper.skipped_in_a_row))
    assert skipped == [(2, 0), (0, 0)]
    torch.testing.assert_close(model.state_dict(), reference.state_dict(), rtol=0, atol=0)
