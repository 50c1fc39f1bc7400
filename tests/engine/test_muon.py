import copy

import pytest
import torch

from fcos_ext.engine.muon import MuonAdamW, orthogonalize_matrices


def orthogonalize(matrices):
    return orthogonalize_matrices([matrices], [1.0])[0]


@pytest.mark.parametrize("shape", [(3, 64, 576), (2, 64, 27), (1, 64, 64)])
@pytest.mark.parametrize("scale", [1e-6, 1, 1e3])
def test_equals_the_iteration_on_the_singular_values(shape, scale):
    torch.manual_seed(0)
    matrices = scale * torch.randn(shape) * torch.logspace(0, -3, shape[1])[:, None]
    u, s, vt = torch.linalg.svd(matrices.double(), full_matrices=False)
    s = s / s.norm(dim=1, keepdim=True)
    for _ in range(5):
        s = 3.4445 * s - 4.775 * s**3 + 2.0315 * s**5
    expected = (u * s[:, None] @ vt).float()
    torch.testing.assert_close(orthogonalize(matrices), expected, rtol=0, atol=5e-3)


def test_a_gradient_of_zero_or_of_rank_one_stays_bounded():
    torch.manual_seed(0)
    assert not orthogonalize(torch.zeros(1, 64, 576)).any()
    rank_one = torch.randn(8, 64, 1) @ torch.randn(8, 1, 576)
    assert torch.linalg.matrix_norm(orthogonalize(rank_one), 2).max() < 1.25


def take_steps(optimizer, parameters, seeds):
    for seed in seeds:
        torch.manual_seed(seed)
        for parameter in parameters:
            parameter.grad = torch.randn(parameter.shape)
        optimizer.step()


@pytest.mark.parametrize(
    ("options", "shapes"),
    [
        ({}, [(64, 16, 3, 3), (64,), (3, 64, 3, 3), (64, 144)]),
        (dict(include_linear=True), [(64, 144), (64,), (3, 64)]),
    ],
)
def test_first_weight_matches_torch_muon_and_the_others_adamw(options, shapes):
    settings = dict(lr=0.01, weight_decay=0.5)
    ours = [torch.full(shape, 0.01) for shape in shapes]
    take_steps(MuonAdamW(ours, **settings, **options), ours, range(3))

    adamw = [torch.full(shape, 0.01) for shape in shapes]
    take_steps(torch.optim.AdamW(adamw, **settings), adamw, range(3))
    torch.testing.assert_close(ours[1:], adamw[1:])
    matrix = [torch.full((64, 144), 0.01)]
    muon = torch.optim.Muon(matrix, momentum=0.9, adjust_lr_fn="match_rms_adamw", **settings)
    take_steps(muon, matrix, range(3))
    moved = (matrix[0] - 0.01).norm()
    assert (ours[0].flatten(1) - matrix[0]).norm() < 0.03 * moved  # torch computes in bf16


def test_resumes_exactly_from_state_dict():
    whole = [torch.ones(128, 4, 3, 3), torch.ones(64, 36), torch.ones(5)]
    optimizer = MuonAdamW(whole, fused=True, include_linear=True)
    take_steps(optimizer, whole, [0, 1])
    resumed = [parameter.clone() for parameter in whole]
    other = MuonAdamW(resumed, fused=True, include_linear=True)
    other.load_state_dict(copy.deepcopy(optimizer.state_dict()))
    take_steps(optimizer, whole, [2])
    take_steps(other, resumed, [2])
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)
