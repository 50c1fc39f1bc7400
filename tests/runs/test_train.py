import json
import pickle
import re
from pathlib import Path

import pytest
import torch
from mmengine.config import Config
from mmengine.runner import Runner
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from fcos_ext.runs.launch import build_runner
from fcos_ext.runs.train_config import TrainRequest, resolve_config
from tests.formats.writers import edit_json, write_voc, write_yolo
from tests.helpers import BASELINE, STOCK, TINY, TRAINED, load_checkpoint


def test_run_writes_work_directory_that_can_be_tested(fcos, shapes):
    printed = fcos("train", TINY, "--data", shapes, "--cfg-options", "plots=True")
    run = Path("work_dirs/tiny-1")
    assert "circle" in printed and len(printed.splitlines()) < 45
    names = (
        "best.pth last.pth config.py run.log curves.png confusion_matrix.png val_predictions.jpg"
    )
    assert all((run / name).stat().st_size for name in names.split())
    record = json.loads((run / "run.json").read_text())
    assert (
        record["seed"] == 0
        and record["versions"]["torch"]
        and "12 images" in record["data"]["train"]
    )
    checkpoint = load_checkpoint(run / "last.pth")
    assert (
        checkpoint["format_version"] == 2
        and checkpoint["config"]["model"]["type"] == "FCOSDetector"
    )
    assert checkpoint["meta"]["dataset_meta"]["classes"] == ["circle", "square", "triangle"]

    config = (run / "config.py").read_text()
    assert "5 images, at" in fcos("test", run / "config.py", run / "best.pth", "--work-dir", run)
    assert (run / "config.py").read_text() == config
    assert "holds a run" in fcos("train", TINY, "--data", shapes, "--work-dir", run, fails=True)
    fcos("train", run / "config.py", "--epochs", 1)
    assert Path("work_dirs/config-1/last.pth").exists()


def test_metrics_equal_pycocotools_on_written_files(fcos, shapes):
    fcos("test", TRAINED, "--data", shapes, "--work-dir", "out")
    fcos("check", shapes, "--to-coco", "coco")
    ground_truth = COCO("coco/test.json")
    reference = COCOeval(ground_truth, ground_truth.loadRes("out/predictions.json"), "bbox")
    reference.evaluate(), reference.accumulate(), reference.summarize()
    metrics = json.loads(Path("out/metrics.json").read_text())
    assert metrics["AP"] == pytest.approx(reference.stats[0], abs=1e-6)
    assert metrics["AP50"] > 0.9 and metrics["images_per_second"] > 0


def test_mmdet_dataset_and_metric_agree_with_ours(fcos, shapes):
    Path("stock_data.py").write_text(
        f"_base_ = {str(TINY)!r}\n"
        "model = dict(bbox_head=dict(num_classes=3))\n"
        "test_dataloader = dict(dataset=dict(_delete_=True, type='CocoDataset', test_mode=True,\n"
        f"    data_root={str(shapes)!r}, ann_file='test.json', data_prefix=dict(img='test'),\n"
        "    metainfo=dict(classes=('circle', 'square', 'triangle')),\n"
        "    pipeline=_base_.test_pipeline))\n"
        "test_evaluator = dict(_delete_=True, type='CocoMetric',\n"
        f"    ann_file={str(shapes / 'test.json')!r})\n"
    )
    fcos("test", "stock_data.py", TRAINED, "--work-dir", "stock")
    fcos("test", TINY, TRAINED, "--data", shapes, "--work-dir", "ours")
    stock, ours = (json.loads(Path(name, "metrics.json").read_text()) for name in ("stock", "ours"))
    assert stock["coco/bbox_mAP"] == pytest.approx(ours["AP"], abs=1e-3)


def test_predictions_for_test_dev_keep_coco_ids(fcos, own_shapes):
    def remove_labels(document):
        del document["annotations"]
        for item in document["images"] + document["categories"]:
            item["id"] = item["id"] * 10 + 3

    edit_json(own_shapes / "test.json", remove_labels)
    file = (own_shapes / "test.json").rename(own_shapes / "image_info_test-dev2017.json")
    assert "no AP" in fcos("test", TRAINED, "--data", file, "--work-dir", "out")
    results = json.loads(Path("out/predictions.json").read_text())
    assert {row["category_id"] for row in results} == {13, 23, 33}
    assert {row["image_id"] for row in results} == {13, 23, 33, 43, 53}


def test_mmdet_test_flags_take_effect(fcos, shapes):
    flags = "--tta", "--out", "out.pkl", "--show-dir", "shown", "--split", "val"
    fcos("test", TRAINED, "--data", shapes, "--work-dir", "out", *flags)
    assert (
        len(pickle.loads(Path("out.pkl").read_bytes()))
        == len([*Path("out").glob("*/shown/*")])
        == 7
    )
    assert json.loads(Path("out/metrics.json").read_text())["AP50"] > 0.9


@pytest.mark.parametrize("writer", [write_voc, write_yolo])
def test_other_formats_train(writer, fcos, tmp_path):
    fcos("train", TINY, "--data", writer(tmp_path / "d"), "--work-dir", "run", "--epochs", 1)
    assert load_checkpoint("run/best.pth")["meta"]["dataset_meta"]["classes"] == ["cat", "dog"]


def test_config_with_mmdet_base_trains_and_loads(fcos, shapes):
    Path("mine.py").write_text(
        f"_base_ = {STOCK!r}\n"
        "model = dict(backbone=dict(depth=18, base_channels=8, stem_channels=8, init_cfg=None),\n"
        "    neck=dict(in_channels=[8, 16, 32, 64], out_channels=64),\n"
        "    bbox_head=dict(in_channels=64, feat_channels=64, stacked_convs=1))\n"
    )
    sizes = [
        f"{phase}_dataloader.dataset.pipeline.{index}.scale=(128,96)"
        for phase, index in (("train", 2), ("val", 1), ("test", 1))
    ]
    fcos(
        "train",
        "mine.py",
        "--data",
        shapes,
        "--work-dir",
        "run",
        "--epochs",
        1,
        "--cfg-options",
        *sizes,
    )
    assert "5 images" in fcos("test", "run/best.pth", "--data", shapes)


@pytest.mark.usefixtures("hide_gpu")
def test_resolved_config_runs_on_plain_runner(fcos, shapes):
    fcos("train", TINY, "--data", shapes, "--work-dir", "ours", "--batch-size", 4)
    cfg = Config.fromfile("ours/config.py")
    cfg.work_dir = "plain"
    Runner.from_cfg(cfg).train()
    torch.testing.assert_close(
        load_checkpoint("plain/last.pth")["state_dict"],
        load_checkpoint("ours/last.pth")["state_dict"],
    )


def test_custom_module_needs_its_config(fcos, shapes):
    Path("own_loss.py").write_text(
        "from mmdet.registry import MODELS\nfrom fcos_ext.models import FCOSGIoULoss\n"
        "@MODELS.register_module()\nclass OwnLoss(FCOSGIoULoss): pass\n"
    )
    Path("mine.py").write_text(
        f"_base_ = {str(TINY)!r}\ncustom_imports = dict(imports=['own_loss'])\n"
        "model = dict(bbox_head=dict(loss_bbox=dict(type='OwnLoss')))\n"
    )
    fcos("train", "mine.py", "--data", shapes, "--work-dir", "run", "--epochs", 1)
    assert Config.fromfile("run/config.py").custom_imports.imports == [
        "fcos_ext.plugin",
        "own_loss",
    ]
    assert "name the config" in fcos("test", "run/best.pth", "--data", shapes, fails=True)
    fcos("test", "run/config.py", "run/best.pth")
    fcos("predict", "run/best.pth", shapes / "val/1.jpg", "--config", "mine.py")


@pytest.mark.parametrize(
    ("batch", "accumulation", "flag", "learning_rate"),
    [(2, 1, False, 0.01 / 8), (2, 1, True, 0.01 / 8), (4, 4, False, 0.01)],
)
def test_learning_rate_scales_once_and_warmup_fits(
    batch, accumulation, flag, learning_rate, shapes
):
    options = {"optim_wrapper.accumulative_counts": accumulation, "model.backbone.depth": 18}
    request = TrainRequest(
        BASELINE, str(shapes), epochs=24, batch_size=batch, auto_scale_lr=flag, options=options
    )
    cfg, _ = resolve_config(request)
    cfg.work_dir = "run"
    runner = build_runner(cfg)
    runner.optim_wrapper = wrapper = runner.build_optim_wrapper(runner.optim_wrapper)
    runner.scale_lr(wrapper, runner.auto_scale_lr)
    assert [group["lr"] for group in wrapper.optimizer.param_groups] == pytest.approx(
        [learning_rate] * 2
    )
    warm_up, decay = runner.build_param_scheduler(cfg.param_scheduler)
    assert warm_up.end == runner.max_iters // 5 and sorted(decay.milestones) == [16, 22]


def test_weights_keep_class_rows_by_name(fcos, own_shapes):
    def rename_classes(document):
        document["categories"][0]["name"], document["categories"][2]["name"] = "Triangle", "star"

    for split in ("train", "val", "test"):
        edit_json(own_shapes / f"{split}.json", rename_classes)
    frozen = "--cfg-options", "optim_wrapper.optimizer.lr=0.0", "plots=False", "image_size=96"
    fcos(
        "train",
        "--data",
        own_shapes,
        "--weights",
        TRAINED,
        "--work-dir",
        "run",
        "--epochs",
        1,
        *frozen,
    )
    before, after = (
        load_checkpoint(path)["state_dict"]["bbox_head.conv_cls.weight"]
        for path in (TRAINED, "run/last.pth")
    )
    torch.testing.assert_close(after[:2], before[[2, 1]])
    assert after[2].std() == pytest.approx(0.01, rel=0.3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--cfg-options", "model.bbox_head.num_classes=80"], "head has 80 classes.*data has 3"),
        (["--cfg-options", "model.bbox_head.strides=[4,8]"], r"\[4, 8\].*\[8, 16\]"),
        (["--cfg-options", "model.bbox_head.strids=4"], "strids"),
        (["--cfg-options", "model.neck.type=FCOSFNP"], "FCOSFNP"),
        (["--cfg-options", "oops"], "KEY=VALUE"),
        (["--cfg-options", "train_dataloader.dataset.metainfo.classes=plate"], "plate.*circle"),
        (["--cfg-options", "model.bbox_head.stacked_convs=3", "--weights", TRAINED], "cls_convs.2"),
        (
            ["--cfg-options", "model.bbox_head.distances=pixels", "--weights", TRAINED],
            "pixels.*strides",
        ),
        (["--device", "cuda:99"], "no device"),
        (["--data", "nowhere"], "no dataset at"),
    ],
)
def test_invalid_arguments_are_reported(arguments, message, fcos, shapes):
    assert re.search(message, fcos("train", TINY, "--data", shapes, *arguments, fails=True), re.S)


def test_num_classes_mismatch_is_reported(fcos, shapes):
    printed = fcos(
        "test",
        TRAINED,
        "--data",
        shapes,
        "--cfg-options",
        "model.bbox_head.num_classes=5",
        fails=True,
    )
    assert "has 5 classes" in printed and "have 3" in printed


def test_failed_download_names_alternatives(fcos, shapes, monkeypatch):
    import urllib.request

    def fail_download(url, timeout):
        raise OSError("no route")

    monkeypatch.setattr(urllib.request, "urlopen", fail_download)
    printed = fcos("train", BASELINE, "--data", shapes, fails=True)
    assert all(
        part in printed for part in ("resnet50_caffe", "--backbone", "init_cfg.checkpoint=FILE")
    )
    printed = fcos(
        "train", BASELINE, "--data", shapes, "--backbone", "resnet10t.c3_in1k", fails=True
    )
    assert "resnet10t.c3_in1k" in printed and "pretrained=FILE" in printed
