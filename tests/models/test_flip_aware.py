import pytest
import torch

from tests.helpers import TINY, build_model, create_random_boxes, create_sample


@pytest.mark.parametrize("is_flipped", [False, True])
def test_flipped_images_never_train_the_filters_that_predict(is_flipped):
    model = build_model(TINY)
    sample = create_sample(create_random_boxes(3, 64, 64, 16), 64, 64)
    sample.set_metainfo(dict(flip=is_flipped))
    model(torch.randn(2, 3, 64, 64), [sample] * 2, mode="loss")["loss_cls"].backward()
    layer = model.bbox_head.conv_cls
    assert [bool(w.grad.any()) for w in (layer.flipped_weight, layer.weight)] == [
        is_flipped,
        not is_flipped,
    ]
    assert model.bbox_head.cls_convs[0].conv.weight.grad.any()


def test_weights_without_flipped_filters_load_with_a_copy():
    weights = build_model(TINY, model__bbox_head__flip_aware=False).state_dict()
    model = build_model(TINY)
    model.load_state_dict(weights)
    assert torch.equal(
        model.bbox_head.conv_cls.flipped_weight, weights["bbox_head.conv_cls.weight"]
    )
