import numpy as np
import pytest
from mmdet.structures.bbox import HorizontalBoxes
from PIL import Image

from fcos_ext.data import DetectionDataset, RandomView
from fcos_ext.errors import UserError
from tests.formats.writers import build_voc_xml, write_coco, write_text


def get_class_names(dataset, index):
    return [dataset.metainfo["classes"][label] for label in dataset.get_cat_ids(index)]


def test_model_classes_are_joined_by_name(tmp_path):
    root = str(write_coco(tmp_path / "d"))
    assert get_class_names(
        DetectionDataset(data_root=root, metainfo=dict(classes=["Dog", "cat"])), 0
    ) == [
        "cat",
        "Dog",
    ]
    subset = DetectionDataset(data_root=root, metainfo=dict(classes=["dog"]))
    assert get_class_names(subset, 0) == ["dog"] and len(subset) == 4
    assert (
        len(DetectionDataset(data_root=root, metainfo=dict(classes=["dog"]), skip_empty=True)) == 2
    )


@pytest.mark.parametrize(
    ("classes", "test_mode", "message"),
    [
        (["cat", "dgo"], False, "(?s)dgo.*cat, dog"),
        ("plate", False, "'plate'.*cat, dog"),
        (["bird"], True, "(?s)bird.*cat, dog"),
    ],
)
def test_classes_that_the_data_lacks(classes, test_mode, message, tmp_path):
    with pytest.raises(UserError, match=message):
        DetectionDataset(
            data_root=str(write_coco(tmp_path / "d")),
            metainfo=dict(classes=classes),
            test_mode=test_mode,
        )


@pytest.mark.parametrize(
    "transforms",
    [
        [dict(type="FitImage", scale=(300, 200), short_sides=[64, 200])],
        [dict(type="RandomView", canvas=(128, 96), long_side=200, focus=1)],
        [dict(type="RandomView", canvas=(128, 96), long_side=200, focus=1, rotate90=True)],
        [dict(type="RandomView", canvas=(128, 96), long_side=200, focus=1, stretch=2)],
        [
            dict(
                type="RandomView", canvas=(160, 96), long_side=150, scale_range=(0.5, 2), mosaic=0.5
            )
        ],
    ],
)
@pytest.mark.parametrize("reduced", [False, True])
def test_boxes_stay_on_their_objects(transforms, reduced, tmp_path):
    if reduced and transforms[0]["type"] == "FitImage":
        transforms = [dict(type="RandomView", canvas=(96, 96), long_side=96)]
    image = Image.new("RGB", (1200, 800))
    image.paste("red", (300, 200, 700, 640))
    write_text(
        tmp_path / "d/train/a.xml", build_voc_xml([("thing", 300, 200, 700, 640)], image.size)
    )
    image.save(tmp_path / "d/train/a.jpg", quality=95)
    loader = (
        dict(type="LoadUprightImage", long_side=280, cache_mb=9)
        if reduced
        else dict(type="LoadImageFromFile")
    )
    pipeline = [
        loader,
        dict(type="LoadAnnotations"),
        *transforms,
        dict(type="RandomFlip", prob=0.5),
        dict(type="PackDetInputs"),
    ]
    dataset = DetectionDataset(data_root=str(tmp_path / "d"), pipeline=pipeline)
    np.random.seed(0)
    checked = 0
    for _ in range(25):
        packed = dataset[0]
        red = packed["inputs"][2].numpy() > 190  # BGR
        for x1, y1, x2, y2 in (
            packed["data_samples"].gt_instances.bboxes.tensor.round().int().tolist()
        ):
            assert red[y1 + 1 : y2 - 1, x1 + 1 : x2 - 1].all()
            checked += 1
            if len(packed["data_samples"].gt_instances) == 1 and not transforms[0].get("mosaic"):
                assert Image.fromarray(red).getbbox() == pytest.approx((x1, y1, x2, y2), abs=1)
    assert checked >= 20


def create_black_sample(shape, boxes, labels):
    return dict(
        img=np.zeros((*shape, 3), np.uint8),
        ori_shape=shape,
        gt_bboxes=HorizontalBoxes(np.float32(boxes)),
        gt_bboxes_labels=np.array(labels),
        gt_ignore_flags=np.zeros(len(labels), bool),
    )


def test_focused_crops_hold_each_class_alike_and_stay_within_the_image():
    common = [[x, 500, x + 20, 520] for x in range(100, 900, 40)]
    rare_in_a_corner = [[0, 0, 30, 30]]
    source = create_black_sample((1000, 1000), common + rare_in_a_corner, [0] * len(common) + [1])
    view = RandomView(canvas=(64, 64), long_side=1000, scale_range=(1, 1), focus=1)
    np.random.seed(0)
    crops = [view(dict(source)) for _ in range(200)]
    assert all(crop["gt_bboxes"].areas.max() > 399 and not crop["img"].any() for crop in crops)
    assert 80 < sum(1 in crop["gt_bboxes_labels"] for crop in crops) < 120


@pytest.mark.parametrize(("progress", "shape"), [(0.7, (32, 48)), (0.75, (64, 96))])
def test_stage2_uses_its_canvas(progress, shape):
    source = dict(create_black_sample((64, 96), [[20, 20, 40, 40]], [0]), progress=progress)
    view = RandomView(canvas=(48, 32), long_side=96, calm_share=0.25, calm_canvas=(96, 64))
    result = view(source)
    assert result["img"].shape[:2] == result["img_shape"] == shape


def test_stretch_stays_within_its_limit():
    source = create_black_sample((64, 64), [[20, 20, 40, 40]], [0])
    view = RandomView(canvas=(128, 128), long_side=64, stretch=1.5)
    np.random.seed(0)
    boxes = [view(dict(source))["gt_bboxes"] for _ in range(200)]
    ratios = [(box.widths / box.heights).item() for box in boxes]
    assert (min(ratios), max(ratios)) == pytest.approx((1 / 1.5, 1.5), rel=0.02)
