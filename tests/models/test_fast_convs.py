import copy

import pytest
import torch
from torch import nn

from fcos_ext.models.fast_convs import optimize_convs


@pytest.mark.parametrize("in_channels", [2, 8, 24])
def test_narrow_strided_projection_has_the_gradients_of_nchw(in_channels):
    """torch's own channels-last kernel crashes on 8 channels, on a CPU with AVX-512."""
    torch.manual_seed(0)
    reference = nn.Conv2d(in_channels, 16, 1, stride=2)
    optimize_convs(conv := copy.deepcopy(reference))
    for height in range(10, 66, 5):
        images = torch.randn(2, in_channels, height, 48, requires_grad=True)
        outputs = conv(images.contiguous(memory_format=torch.channels_last)), reference(images)
        actual, expected = (
            (output, *torch.autograd.grad(output.square().mean(), [images, *module.parameters()]))
            for output, module in zip(outputs, (conv, reference), strict=True)
        )
        torch.testing.assert_close(actual, expected)
