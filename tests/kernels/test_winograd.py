import pytest
import torch

from fcos_ext.kernels import winograd
from fcos_ext.models.fast_convs import optimize_convs


@pytest.mark.parametrize("shape", [(1, 1, 1), (2, 8, 12), (3, 7, 5), (1, 30, 41), (5, 4, 9)])
@pytest.mark.parametrize("layout", [torch.channels_last, torch.contiguous_format])
def test_equals_the_direct_convolution_with_its_gradients(shape, layout, monkeypatch):
    monkeypatch.setattr(winograd, "_MAX_TILES_PER_BAND", 8)
    torch.manual_seed(0)
    count, *size = shape
    x = torch.randn(count, 6, *size).contiguous(memory_format=layout)
    inputs = [part.requires_grad_() for part in (x, torch.randn(5, 6, 3, 3), torch.randn(5))]
    upstream = torch.randn(count, 5, *size)
    ours, theirs = winograd.conv3x3(*inputs).relu_(), torch.conv2d(*inputs, padding=1).relu()
    torch.testing.assert_close(ours, theirs, rtol=0, atol=3e-4)
    gradients = (torch.autograd.grad(output, inputs, upstream) for output in (ours, theirs))
    torch.testing.assert_close(*gradients, rtol=1e-4, atol=2e-3)


def test_is_used_for_large_plain_fp32_convolutions_only(monkeypatch):
    calls = []
    monkeypatch.setattr(winograd, "conv3x3", lambda x, weight, bias: calls.append(x))
    plain, strided = (torch.nn.Conv2d(128, 128, 3, stride, 1) for stride in (1, 2))
    optimize_convs(torch.nn.Sequential(plain, strided))
    large = torch.zeros(1, 128, 40, 40)
    strided(large), plain(large[..., :8])
    with torch.autocast("cpu"):
        plain(large)
    assert not calls
    plain(large)
    assert len(calls) == 1
