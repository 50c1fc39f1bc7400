"""The graph cache's bookkeeping, on a CPU emulation of capture and replay."""

import copy
from types import SimpleNamespace

import pytest
import torch
from torch.utils import _pytree as pytree
from torch.utils._python_dispatch import TorchDispatchMode

from fcos_ext.kernels.cuda_graphs import GraphCache
from tests.helpers import TINY, build_model, randomize_weights


class EmulatedGraph(TorchDispatchMode):
    """Like a CUDA graph, it repeats the captured operations on the captured tensors."""

    def __init__(self):
        super().__init__()
        self.operations = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **kwargs or {})
        if not function.is_view:
            self.operations.append((function, args, kwargs or {}, result))
        return result

    @torch.no_grad()
    def replay(self):
        for function, args, kwargs, captured in self.operations:
            results = pytree.tree_leaves(function(*args, **kwargs))
            for target, result in zip(pytree.tree_leaves(captured), results, strict=True):
                if isinstance(target, torch.Tensor):
                    target.copy_(result)


@pytest.fixture(autouse=True)
def emulate_graphs(monkeypatch):
    monkeypatch.setattr(torch.cuda, "CUDAGraph", EmulatedGraph)
    monkeypatch.setattr(torch.cuda, "graph", lambda graph, **options: graph)
    monkeypatch.setattr(torch.cuda, "graph_pool_handle", object)
    monkeypatch.setattr(GraphCache, "_has_capacity", lambda self, device: True)


def test_replays_give_eager_gradients_across_shapes_updates_and_freezing():
    torch.manual_seed(0)
    options = dict(model__precision="fp32", model__backbone__norm_eval=True)
    graphed = randomize_weights(
        build_model(TINY, model__bbox_head__quality=None, **options)
    ).train()
    eager, cache, graph_counts = copy.deepcopy(graphed), GraphCache(), []
    for step, size in enumerate([(64, 96), (96, 64)] * 4):
        inputs = torch.randn(2, 3, *size), torch.tensor([step % 3, 1]).bool().view(2, 1, 1, 1)
        for model in (graphed, eager):
            model.neck.requires_grad_(step < 6)
        for *maps, quality in (
            cache.run_function(graphed._run_network, list(graphed.modules()), *inputs),
            eager._run_network(*inputs),
        ):
            assert quality is None
            sum(map_.square().mean() for map_ in pytree.tree_leaves(maps)).backward()
        graph_counts.append(len(cache))
        for ours, expected in zip(graphed.parameters(), eager.parameters(), strict=True):
            torch.testing.assert_close(ours.grad, expected.grad)  # accumulated over all steps
            ours.data.mul_(1.01), expected.data.mul_(1.01)
    assert graph_counts == [0, 0, 1, 2, 2, 2, 0, 0]


def test_a_new_largest_input_releases_the_graphs():
    conv, cache, graph_counts = torch.nn.Conv2d(1, 1, 1), GraphCache(), []
    for side in (4, 4, 2, 2, 8, 4, 8, 6):
        images = torch.randn(1, 1, side, side)
        output = cache.run_function(lambda x: conv(x), [conv], images)
        torch.testing.assert_close(output, conv(images))
        output.sum().backward()
        graph_counts.append(len(cache))
    assert graph_counts == [0, 1, 1, 2, 0, 1, 2, 2]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, True),
        (dict(model__backbone__with_cp=True), False),
        (dict(model__bbox_head__dcn_on_last_conv=True), False),
    ],
)
def test_checkpointed_and_deformable_networks_are_not_captured(options, expected):
    model = build_model(TINY, model__cuda_graphs=True, **options)
    images = SimpleNamespace(is_cuda=True, requires_grad=False)
    assert bool(model._list_capturable_modules(images)) == expected
    with torch.autograd.set_detect_anomaly(True):
        assert not model._list_capturable_modules(images)
