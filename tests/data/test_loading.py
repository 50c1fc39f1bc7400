import numpy as np
import pytest
import torch
from torch.utils.data import DataLoader

from fcos_ext.data import DetectionDataset, RandomColor, RandomView, collate, transforms
from fcos_ext.data.collate import collate_samples
from tests.data.test_dataset import create_black_sample

PIPELINE = [
    dict(type="LoadUprightImage", long_side=100, cache_mb=1),
    dict(type="LoadAnnotations"),
    dict(type="PackDetInputs"),
]


@pytest.mark.parametrize("is_shared", [False, True])
def test_workers_share_decoded_images_and_send_the_same_batches(is_shared, shapes, monkeypatch):
    if is_shared:
        monkeypatch.setattr(collate, "_MAX_PIPED_BYTES", 0)
    uncached = DetectionDataset(
        data_root=shapes, pipeline=[{**PIPELINE[0], "cache_mb": 0}, *PIPELINE[1:]]
    )
    expected = collate_samples([uncached[index] for index in range(12)])
    dataset = DetectionDataset(data_root=shapes, pipeline=PIPELINE)
    options = dict(num_workers=1, collate_fn=collate_samples, multiprocessing_context="fork")
    (from_worker,) = DataLoader(dataset, 12, **options)
    assert from_worker["inputs"][0].is_shared() == is_shared
    monkeypatch.delattr(transforms, "read_image")  # this process has decoded nothing for `dataset`
    from_cache = collate_samples([dataset[index] for index in range(12)])
    for batch in (from_worker, from_cache):
        torch.testing.assert_close(batch["inputs"], expected["inputs"])
        for sample, reference in zip(batch["data_samples"], expected["data_samples"], strict=True):
            assert sample.metainfo == reference.metainfo
            assert torch.equal(
                sample.gt_instances.bboxes.tensor, reference.gt_instances.bboxes.tensor
            )


def test_color_jitter_keeps_dark_images_visible_and_gray_ones_gray():
    image = np.repeat(np.uint8([[[4], [20]]]), 3, axis=2)
    np.random.seed(0)
    jitter = RandomColor(saturation_delta=40, value_delta=64)
    results = np.array([jitter(dict(img=image))["img"][0] for _ in range(300)]).astype(int)
    assert np.ptp(results, axis=2).max() <= 1  # rounding
    assert (results[:, 1, 0].min(), results[:, 1, 0].max()) == (13, 30)  # 20 / 1.5 and 20 x 1.5
    assert (results[:, 1] > 3 * results[:, 0]).all()


def test_tiled_views_are_at_tile_scale_and_sometimes_show_large_objects_whole():
    source = create_black_sample((1000, 2000), [[50, 50, 60, 60], [900, 300, 1300, 700]], [0, 1])
    view = RandomView(canvas=(128, 128), long_side=250, scale_range=(1, 1), focus=1)
    np.random.seed(0)
    sizes = {0: set(), 1: set()}
    for _ in range(100):
        result = view(dict(source, tile_size=500))
        for label, width in zip(
            result["gt_bboxes_labels"], result["gt_bboxes"].widths, strict=True
        ):
            sizes[label].add(round(width.item()))
    assert sizes == {0: {5}, 1: {50, 128}}


@pytest.mark.parametrize("bgr_to_rgb", [False, True])
def test_fast_preprocessor_equals_mmdet(bgr_to_rgb):
    from mmdet.models import DetDataPreprocessor

    from fcos_ext.models.preprocessor import FastDataPreprocessor
    from tests.helpers import create_random_boxes, create_sample

    options = dict(mean=[1, 2, 3], std=[4, 5, 6], pad_size_divisor=32, pad_value=7)
    images = [torch.randint(256, (3, *size), dtype=torch.uint8) for size in ((40, 70), (64, 20))]
    results = []
    for preprocessor_type in (FastDataPreprocessor, DetDataPreprocessor):
        samples = [create_sample(create_random_boxes(2, 20, 20), 20, 20) for _ in images]
        preprocessor = preprocessor_type(bgr_to_rgb=bgr_to_rgb, **options)
        results.append(preprocessor(dict(inputs=images, data_samples=samples), True))
    assert torch.equal(results[0]["inputs"], results[1]["inputs"])
    metas = [[sample.metainfo for sample in result["data_samples"]] for result in results]
    assert metas[0] == metas[1]
