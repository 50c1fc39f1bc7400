import re
from pathlib import Path

import numpy as np
import pytest
import torch
from mmdet.registry import MODELS
from mmengine.config import Config
from mmengine.logging import HistoryBuffer

from fcos_ext.config.loading import load_config
from fcos_ext.config.model_spec import load_model_spec
from fcos_ext.deploy.checkpoint_backend import CheckpointBackend
from fcos_ext.weights.config_source import parse_config_source
from tests.helpers import (
    BASELINE,
    STOCK,
    build_model,
    create_meta,
    load_checkpoint,
    randomize_weights,
    serve_directory,
)

STOCK_R18 = (
    "mmdet::fcos/fcos_r18_fpn_gn-head-center-normbbox-centeronreg-giou_8xb8-amp-lsj-200e_coco.py"
)
SIZE = (160, 224)  # P6 and P7 don't divide it, which moves torchvision's grid


def load_imported_model(file="imported.pth"):
    return CheckpointBackend(file, device="cpu", precision="fp32").model


def compute_candidates(model, inputs):
    """Every location and class, before NMS, in one order."""
    test_cfg = {**model.bbox_head.test_cfg, "score_thr": 0, "nms_pre": 9999, "min_bbox_size": -1}
    (candidates,) = model.bbox_head.predict_by_feat(
        *model(inputs),
        batch_img_metas=[create_meta(*SIZE)],
        cfg=Config(test_cfg)._cfg_dict,
        with_nms=False,
    )
    return candidates


def assert_same_candidates(ours, boxes, scores, labels):
    assert len(ours) == len(scores) > 700
    distance = torch.cdist(ours.bboxes.double(), boxes.double(), p=torch.inf) / 0.01
    distance = distance.maximum((ours.scores[:, None] - scores).abs() / 1e-4)
    close = (distance <= 1) & (ours.labels[:, None] == labels)
    assert close.any(0).all() and close.any(1).all()


def build_torchvision_model(num_classes):
    from torchvision.models.detection import fcos_resnet50_fpn

    torch.manual_seed(0)
    return randomize_weights(
        fcos_resnet50_fpn(weights_backbone=None, num_classes=num_classes)
    ).eval()


@torch.no_grad()
def test_torchvision_import_from_url_matches_source(fcos, tmp_path):
    from torchvision.models.detection.image_list import ImageList
    from torchvision.ops import clip_boxes_to_image

    source = build_torchvision_model(2)
    torch.save(source.state_dict(), "source.pth")
    with serve_directory(tmp_path) as url:
        fcos(
            "import",
            f"{url}/source.pth",
            "--from",
            "torchvision",
            "--out",
            "imported.pth",
            "--classes",
            "a",
            "b",
        )

    rgb = torch.randint(256, (1, 3, *SIZE)).float()
    inputs = source.transform.normalize(rgb[0] / 255)[None]
    model = load_imported_model()
    torch.testing.assert_close(model.data_preprocessor({"inputs": rgb.flip(1)})["inputs"], inputs)
    features = list(source.backbone(inputs).values())
    outputs = {key: value[0] for key, value in source.head(features).items()}
    (anchors,) = source.anchor_generator(ImageList(inputs, [SIZE]), features)
    boxes = clip_boxes_to_image(source.box_coder.decode(outputs["bbox_regression"], anchors), SIZE)
    scores = (outputs["cls_logits"].sigmoid() * outputs["bbox_ctrness"].sigmoid()).sqrt()
    labels = torch.arange(2).repeat(len(boxes))
    assert_same_candidates(
        compute_candidates(model, inputs), boxes.repeat_interleave(2, 0), scores.flatten(), labels
    )


def test_torchvision_91_rows_map_to_80_coco_classes(fcos):
    weights = build_torchvision_model(91).state_dict()
    weights["head.classification_head.cls_logits.bias"] = torch.arange(91.0)
    old_style = {
        re.sub(r"(_blocks\.\d)\.0\.", r"\1.", key): value for key, value in weights.items()
    }
    torch.save({"model": old_style}, "source.pth")
    fcos("import", "source.pth", "--from", "torchvision", "--out", "imported.pth")
    ours = load_checkpoint("imported.pth")
    rows = dict(
        zip(
            ours["meta"]["dataset_meta"]["classes"],
            ours["state_dict"]["bbox_head.conv_cls.bias"].tolist(),
            strict=True,
        )
    )
    assert [rows[name] for name in ("person", "stop sign", "toilet", "toothbrush")] == [
        1,
        13,
        70,
        90,
    ]


def build_stock_model(config, **options):
    """A stock model on a ResNet-18 or -50 with a narrow head, and its config."""
    cfg = load_config(config)
    head = dict(num_classes=2, in_channels=32, feat_channels=32)
    cfg.merge_from_dict({"model.bbox_head": head, "model.neck.out_channels": 32, **options})
    torch.manual_seed(0)
    return randomize_weights(MODELS.build(cfg.model)).eval(), cfg


@torch.no_grad()
def assert_import_matches(source):
    model, pixels = load_imported_model(), torch.randint(256, (1, 3, *SIZE))
    inputs = source.data_preprocessor({"inputs": pixels})["inputs"]
    torch.testing.assert_close(model.data_preprocessor({"inputs": pixels})["inputs"], inputs)
    inputs = inputs / inputs.std()
    expected = compute_candidates(source, inputs)
    assert_same_candidates(
        compute_candidates(model, inputs), expected.bboxes, expected.scores, expected.labels
    )


# Neither mmdet's defaults nor ours, so only a config can give them.
UNUSUAL_SETTINGS = {
    "model.backbone.style": "pytorch",
    "model.bbox_head.centerness_on_reg": False,
    "model.bbox_head.norm_cfg": dict(type="GN", num_groups=4),
    "model.data_preprocessor": dict(mean=[1.0, 2.0, 3.0], std=[4.0, 5.0, 6.0], bgr_to_rgb=True),
}
MMDET2_CONFIG = """
img_norm_cfg = dict(mean=[1.0, 2.0, 3.0], std=[4.0, 5.0, 6.0], to_rgb=True)
model = dict(
    type='FCOS',
    backbone=dict(type='ResNet', depth=18, style='pytorch'),
    neck=dict(type='FPN', add_extra_convs=True, num_outs=5, relu_before_extra_convs=True),
    bbox_head=dict(type='FCOSHead', norm_on_bbox=True, norm_cfg=dict(type='GN', num_groups=4)))
test_cfg = dict(nms_pre=500, nms=dict(type='nms', iou_thr=0.45))
data_root = 'data/'
test_pipeline = [
    dict(type='LoadImageFromFile'),
    dict(type='MultiScaleFlipAug', img_scale=(640, 480), transforms=[
        dict(type='Resize', keep_ratio=True), dict(type='Normalize', **img_norm_cfg)])]
data = dict(test=dict(ann_file=data_root + 'val.json', pipeline=test_pipeline))
"""
IMPORT_MMDET = "import", "source.pth", "--from", "mmdet", "--out", "imported.pth"


@pytest.mark.parametrize(
    ("config", "options", "config_location"),
    [
        (STOCK, {}, None),
        ("mmdet::fcos/fcos_r50-caffe_fpn_gn-head_1x_coco.py", {}, None),
        (STOCK_R18, {}, None),
        (STOCK, UNUSUAL_SETTINGS, "meta"),
        (STOCK_R18, UNUSUAL_SETTINGS, "flag"),
    ],
    ids=["improved", "2019", "r18", "meta", "flag"],
)
def test_published_mmdet_model_matches_stock(config, options, config_location, fcos):
    source, cfg = build_stock_model(config, **options)
    cfg.dump("source.py")
    meta = dict(dataset_meta=dict(classes=("x", "y")))
    if config_location == "meta":
        meta["cfg"] = cfg.pretty_text + "\n__import__('os').mkdir('created')"
    message_hub = dict(log_scalars=dict(loss=HistoryBuffer([1.0], [1])), best=np.float64(1))
    content = dict(meta=meta, state_dict=source.state_dict(), message_hub=message_hub)
    torch.save(content, "source.pth", _use_new_zipfile_serialization=False)  # as publish_model.py
    flags = ["--config", "source.py"] if config_location == "flag" else []
    assert "backbone.style" in fcos(*IMPORT_MMDET, *flags)
    assert_import_matches(source)
    assert load_checkpoint("imported.pth")["meta"]["dataset_meta"]["classes"] == ["x", "y"]
    assert not Path("created").exists()


@pytest.mark.parametrize("config_location", ["meta", "flag"])
def test_mmdet2_config_and_keys(config_location, fcos):
    source, _ = build_stock_model(STOCK_R18, **UNUSUAL_SETTINGS)
    state_dict = {k.replace("head.conv_", "head.fcos_"): v for k, v in source.state_dict().items()}
    meta = dict(CLASSES=("x", "y"), config=MMDET2_CONFIG if config_location == "meta" else None)
    torch.save(dict(meta=meta, state_dict=state_dict), "source.pth")
    Path("source.py").write_text(MMDET2_CONFIG)
    fcos(*IMPORT_MMDET, *["--config", "source.py"] * (config_location == "flag"))
    assert_import_matches(source)
    spec = load_model_spec("imported.pth")
    assert (list(spec.scale), list(spec.classes)) == ([640, 480], ["x", "y"])
    assert load_checkpoint("imported.pth")["config"]["model"]["test_cfg"]["nms"] == dict(
        type="nms", iou_threshold=0.45
    )


def test_unsupported_mmdet_setting_is_rejected(fcos):
    source, cfg = build_stock_model(STOCK_R18, **{"model.backbone.dilations": (1, 1, 1, 2)})
    torch.save(dict(meta=dict(cfg=cfg.pretty_text), state_dict=source.state_dict()), "source.pth")
    assert "model.backbone.dilations is [1, 1, 1, 2]" in fcos(*IMPORT_MMDET, fails=True)


@pytest.mark.parametrize(
    "source",
    [
        "a = a",
        "a = (",
        "a0 = 0\n" + "".join(f"a{n + 1} = [a{n}, a{n}]\n" for n in range(60)),
    ],
    ids=["cycle", "syntax", "exponential"],
)
def test_unbounded_or_invalid_config_source_is_rejected(source):
    with pytest.raises(ValueError):
        parse_config_source(source)


def convert_to_adelaidet_key(key, dcn):
    """Our name to theirs, written from the table of their keys, not from the importer's rules."""
    parts = key.split(".")
    if parts[0] == "neck":
        level = int(parts[2]) + 3
        name = (
            f"fpn_lateral{level}"
            if "lateral" in key
            else f"fpn_output{level}"
            if level < 6
            else f"top_block.p{level}"
        )
        return f"backbone.{name}.{parts[-1]}"
    if parts[0] == "backbone":
        stage = f"res{int(parts[1][-1]) + 1}.{parts[2]}" if "layer" in key else "stem"
        layer = ".".join(parts[3 if "layer" in key else 1 : -1])
        names = {
            "downsample.0": "shortcut",
            "downsample.1": "shortcut.norm",
            "conv2.conv_offset": "conv2_offset",
        }
        layer = f"conv{layer[-1]}.norm" if layer.startswith("bn") else names.get(layer, layer)
        return f"backbone.bottom_up.{stage}.{layer}.{parts[-1]}"
    names = dict(
        conv_cls="cls_logits",
        conv_reg="bbox_pred",
        conv_centerness="ctrness",
        cls_convs="cls_tower",
        reg_convs="bbox_tower",
    )
    if "_convs" in key:
        index = 3 * int(parts[2]) + (parts[3] != "conv")
        submodule = [] if index != 9 or not dcn else ["offset" if "offset" in key else "conv"]
        if parts[3] == "level_norms":
            submodule = [parts[4]]
        parts[2:] = [str(index), *submodule, parts[-1]]
    return ".".join(["proposal_generator.fcos_head", names.get(parts[1], parts[1]), *parts[2:]])


@pytest.mark.parametrize("dcn", [False, True])
def test_adelaidet_keys_are_converted(dcn, fcos):
    options = dict(
        model__backbone__dcn=dict(type="DCNv2"), model__backbone__stage_with_dcn=(0, 0, 1, 1)
    )
    weights = randomize_weights(
        build_model(BASELINE, model__bbox_head__dcn_on_last_conv=dcn, **options if dcn else {})
    ).state_dict()
    theirs = {
        convert_to_adelaidet_key(key, dcn): value.reshape(1) if "scales" in key else value
        for key, value in weights.items()
        if "num_batches" not in key
    }
    torch.save({"model": theirs}, "source.pth")
    fcos("import", "source.pth", "--from", "adelaidet", "--out", "imported.pth")
    torch.testing.assert_close(
        load_checkpoint("imported.pth")["state_dict"], dict(weights), rtol=0, atol=0
    )

    if not dcn:
        assert "Is --from right" in fcos(
            "import", "source.pth", "--from", "mmdet", "--out", "x.pth", fails=True
        )
        torch.save({**theirs, "mask_branch.weight": torch.ones(1)}, "source.pth")
        assert "mask_branch.weight" in fcos(
            "import", "source.pth", "--from", "adelaidet", "--out", "x.pth", fails=True
        )
        assert not Path("x.pth").exists()


def test_adelaidet_rt_with_batch_norm_head(fcos):
    source = build_model(
        BASELINE,
        model__neck__p6_from=None,
        model__bbox_head=dict(strides=[8, 16, 32], norm_cfg=dict(_delete_=True, type="BN")),
    )
    expected = randomize_weights(source).state_dict()
    content = {convert_to_adelaidet_key(key, dcn=False): value for key, value in expected.items()}
    assert "proposal_generator.fcos_head.bbox_tower.10.2.running_var" in content
    torch.save(content, "source.pth", _use_new_zipfile_serialization=False)
    fcos("import", "source.pth", "--from", "adelaidet", "--out", "imported.pth")
    spec = load_model_spec("imported.pth")
    torch.testing.assert_close(dict(spec.state_dict), dict(expected), rtol=0, atol=0)
    assert list(spec.scale) == [736, 512]
