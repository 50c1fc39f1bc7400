import pytest
import torch
from torchvision import ops

from fcos_ext.models import FCOSGIoULoss
from fcos_ext.ops.losses import compute_focal_loss, compute_quality_focal_loss
from tests.helpers import create_random_boxes


def test_giou_and_its_gradient_equal_torchvision():
    torch.manual_seed(0)
    predicted, target = (
        create_random_boxes(300, 100, 100).requires_grad_(),
        create_random_boxes(300, 100, 100),
    )
    ours = FCOSGIoULoss(reduction="none")(predicted, target)
    theirs = ops.generalized_box_iou_loss(predicted, target)
    assert (theirs > 1).any()  # some don't overlap
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(x.sum(), predicted) for x in (ours, theirs)))


def test_iou_mode_and_k():
    predicted, target = torch.tensor([[0.0, 0, 2, 2]]), torch.tensor([[0.0, 0, 2, 4]])
    assert FCOSGIoULoss(mode="iou")(predicted, target).exp() == pytest.approx(8 / 4)
    assert FCOSGIoULoss(mode="iou", k=1)(predicted, target).exp() == pytest.approx(9 / 5)


@pytest.mark.parametrize("weight_shape", [(20,), (20, 4)])
@pytest.mark.parametrize("options", [{}, {"avg_factor": 3.0}, {"reduction_override": "sum"}])
def test_signature_is_that_of_mmdet(weight_shape, options):
    from mmdet.models.losses import GIoULoss

    torch.manual_seed(0)
    arguments = (
        create_random_boxes(20, 99, 99),
        create_random_boxes(20, 99, 99),
        torch.rand(weight_shape),
    )
    ours, theirs = (
        loss_type(loss_weight=2)(*arguments, **options) for loss_type in (FCOSGIoULoss, GIoULoss)
    )
    torch.testing.assert_close(ours, theirs)


@pytest.mark.parametrize(("alpha", "gamma"), [(0.25, 2.0), (0.5, 1.5), (0.75, 0.0)])
def test_focal_and_its_gradient_equal_torchvision(alpha, gamma):
    torch.manual_seed(0)
    logits = (torch.randn(2, 50, 5) * 3).requires_grad_()
    labels, is_positive = torch.randint(5, (2, 50)), torch.rand(2, 50) < 0.4
    targets = (labels[..., None] == torch.arange(5)) & is_positive[..., None]
    ours = compute_focal_loss(logits, labels, is_positive, alpha=alpha, gamma=gamma)
    theirs = ops.sigmoid_focal_loss(logits, targets.float(), alpha, gamma, "sum")
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(3 * x, logits) for x in (ours, theirs)))


@pytest.mark.parametrize("gamma", [2.0, 0.5])
def test_quality_focal_and_its_gradient_equal_mmdet(gamma):
    from mmdet.models.losses import QualityFocalLoss

    torch.manual_seed(0)
    logits = (torch.randn(2, 50, 5) * 3).requires_grad_()
    labels, is_positive = torch.randint(5, (2, 50)), torch.rand(2, 50) < 0.4
    ious = torch.rand(2, 50) * is_positive
    ours = compute_quality_focal_loss(logits, labels, is_positive, ious, gamma=gamma)
    targets = labels.where(is_positive, 5).flatten(), ious.flatten()
    theirs = QualityFocalLoss(beta=gamma, reduction="sum")(logits.flatten(0, 1), targets)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(3 * x, logits) for x in (ours, theirs)))
