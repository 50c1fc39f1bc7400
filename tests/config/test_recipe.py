import json
import shutil
from pathlib import Path

import pytest
import torch

from fcos_ext.config.loading import load_config
from fcos_ext.config.model_spec import load_model_spec
from fcos_ext.config.recipe import Hardware, choose_loader_settings
from fcos_ext.errors import UserError
from fcos_ext.formats.shapes import draw_dataset
from fcos_ext.runs import train_config
from fcos_ext.runs.launch import count_cores_per_rank
from tests.config.helpers import get_transform, resolve_for_data, write_dataset
from tests.helpers import TRAINED, load_checkpoint


def get_image_size(cfg):
    return get_transform(cfg, "RandomView").long_side


def get_crop_size(cfg):
    return get_transform(cfg, "RandomView").canvas


def test_tiny_objects_get_a_large_image_and_stride_4(tmp_path):
    draw_dataset(
        tmp_path / "d", {"train": 4, "val": 1}, size=(1024, 1024), sides=(4, 12), objects=(120, 130)
    )
    cfg = resolve_for_data(tmp_path / "d")
    assert get_image_size(cfg) == 1024 and max(get_crop_size(cfg)) < 512
    assert cfg.model.bbox_head.strides[0] == cfg.model.backbone.strides[0] == 4
    assert cfg.test_dataloader.dataset.pipeline[1].scale == (1024, 1024)
    assert cfg.model.test_cfg.max_per_img == 200


def test_large_objects_get_a_small_image(tmp_path):
    draw_dataset(tmp_path / "d", {"train": 4, "val": 1}, size=(1024, 768), sides=(200, 300))
    cfg = resolve_for_data(tmp_path / "d")
    assert (get_image_size(cfg), cfg.model.bbox_head.strides[0]) == (320, 8)


def test_crops_hold_a_rare_class_of_large_objects_but_not_one_outlier(tmp_path):
    directory = tmp_path / "d"
    draw_dataset(
        directory, {"train": 4, "val": 1}, size=(1024, 1024), sides=(20, 24), objects=(40, 40)
    )
    labels = json.loads((directory / "train.json").read_text())
    labels["categories"].append(dict(id=4, name="tray"))
    crops = []
    for image in (1, 2):
        tray = dict(id=1000 + image, image_id=image, category_id=4, bbox=[9, 9, 600, 500])
        labels["annotations"].append(tray)
        (directory / "train.json").write_text(json.dumps(labels))
        crops.append(min(get_crop_size(resolve_for_data(directory))))
    assert crops[0] == 256 and 600 < crops[1] < 1024


def test_a_few_close_ups_among_wide_shots_fit_the_crop_and_the_backbone(tmp_path):
    groups = (18, (1280, 960), [(40, 40)] * 20), (2, (1280, 960), [(600, 600)])
    cfg = resolve_for_data(write_dataset(tmp_path / "d", *groups))
    assert (
        min(get_crop_size(cfg)) > 600 / 1280 * get_image_size(cfg)
        and cfg.model.backbone.strides[-1] == 32
    )


def test_portrait_objects_fit_the_crop_among_landscape_images(tmp_path):
    groups = (6, (640, 360), [(576, 200)]), (4, (360, 640), [(200, 576)])
    cfg = resolve_for_data(write_dataset(tmp_path / "d", *groups))
    assert min(get_crop_size(cfg)) >= 576 / 640 * get_image_size(cfg)


def test_thin_objects_stay_a_stride_thick(tmp_path):
    cfg = resolve_for_data(write_dataset(tmp_path / "d", (4, (1280, 960), [(12, 600)])))
    assert 12 / 1280 * get_image_size(cfg) >= 8


def test_image_size_is_limited_only_by_images_with_small_objects(tmp_path):
    groups = (6, (400, 300), [(100, 100)]), (4, (2000, 1500), [(60, 60)])
    assert 60 / 2000 * get_image_size(resolve_for_data(write_dataset(tmp_path / "d", *groups))) > 24


def test_large_crops_and_empty_images_lengthen_the_run(tmp_path):
    large = write_dataset(tmp_path / "a", (40, (1280, 960), [(20, 20), (800, 800)]))
    assert resolve_for_data(large).train_cfg.max_epochs * 40 == 2000
    mostly_empty = write_dataset(
        tmp_path / "b", (20, (320, 320), [(30, 30)]), (140, (320, 320), [])
    )
    assert resolve_for_data(mostly_empty).train_cfg.max_epochs * 20 == 2000


def test_finetuning_enables_nearest_fallback(shapes):
    checkpoint = load_checkpoint(TRAINED)
    checkpoint["config"]["model"]["bbox_head"]["assigner"] = dict(type="FCOSAssigner")
    torch.save(checkpoint, "paper.pth")
    assert resolve_for_data(shapes, weights="paper.pth").model.bbox_head.assigner.nearest_fallback


def test_a_backbone_that_the_weights_lack_is_refused(shapes):
    with pytest.raises(UserError, match="--backbone is resnet50"):
        resolve_for_data(shapes, weights=str(TRAINED), backbone="resnet50")


@pytest.mark.parametrize("size", [512, [512], [512, 0], [512.5, 384], "512x384"])
@pytest.mark.parametrize("key", ["crop_size", "calm_crop_size"])
def test_invalid_crop_size_is_rejected(key, size, shapes):
    with pytest.raises(UserError, match=f"^{key} is .* a width and a height"):
        resolve_for_data(shapes, options={key: size})


def get_canvases(cfg):
    view = cfg.train_dataloader.dataset.pipeline[2]
    return list(view.canvas), list(view.calm_canvas)


def test_stage2_crop_counts_toward_megapixels(tmp_path):
    directory = write_dataset(tmp_path / "d", (100, (1024, 384), [(20, 20)]))
    cfg = resolve_for_data(directory)
    assert get_canvases(cfg) == ([256, 256], [512, 384])
    epoch_pixels = 100 * (0.85 * 256 * 256 + 0.15 * 512 * 384)
    assert cfg.train_cfg.max_epochs * epoch_pixels == pytest.approx(700e6, rel=0.01)

    cfg.dump("config.py")
    again = resolve_for_data(directory, config="config.py", options=dict(calm_crop_size=[640, 128]))
    assert get_canvases(again) == ([256, 256], [640, 256])


@pytest.mark.parametrize("options", [dict(crop_size=[256, 256]), dict(calm_crop_size=None)])
def test_a_crop_can_be_kept_to_the_end(options, tmp_path):
    cfg = resolve_for_data(
        write_dataset(tmp_path / "d", (4, (1024, 384), [(20, 20)])), options=options
    )
    assert get_canvases(cfg) == ([256, 256], [256, 256])


def test_batch_size_fits_memory_at_stage2_crop(tmp_path, monkeypatch):
    hardware = Hardware("cpu", 2 * 1500 * 2 * 512 * 384, world_size=1, core_count=2)
    monkeypatch.setattr("fcos_ext.runs.train_config.start_processes", lambda cfg: hardware)
    directory = write_dataset(tmp_path / "d", (4, (1024, 384), [(20, 20)]))
    assert resolve_for_data(directory).train_dataloader.batch_size == 2


@pytest.mark.parametrize(
    ("side", "epochs", "expected"), [(512, 100, 4), (640, 100, 2), (640, 200, 4), (640, 400, 8)]
)
def test_batch_size_shrinks_to_keep_the_step_count(side, epochs, expected, tmp_path, monkeypatch):
    hardware = Hardware("cpu", 2**36, world_size=1, core_count=2)
    monkeypatch.setattr("fcos_ext.runs.train_config.start_processes", lambda cfg: hardware)
    directory = write_dataset(tmp_path / "d", (25, (side, side), [(20, 20), (500, 500)]))
    cfg = resolve_for_data(directory, epochs=epochs)
    assert (get_crop_size(cfg), cfg.train_dataloader.batch_size) == ([side, side], expected)


def test_only_what_will_be_trained_on_sets_the_sizes_and_the_length(tmp_path):
    directory = tmp_path / "d"
    draw_dataset(
        directory, {"train": 4, "val": 1}, size=(1024, 1024), sides=(4, 12), objects=(40, 40)
    )
    labels = json.loads((directory / "train.json").read_text())
    labels["categories"].append(dict(id=4, name="tray"))
    labels["annotations"].append(dict(id=1000, image_id=1, category_id=4, bbox=[9, 9, 900, 900]))
    (directory / "train.json").write_text(json.dumps(labels))
    options = {
        "train_dataloader.dataset.metainfo": dict(classes=["tray"]),
        "recipe.megapixels": 40 * 320 * 320 / 1e6,
        "recipe.epochs_range": (1, 100),
        "recipe.fewest_crops": 0,
    }
    cfg = resolve_for_data(directory, options=options)
    assert (get_image_size(cfg), cfg.model.backbone.strides[0], cfg.train_cfg.max_epochs) == (
        320,
        8,
        10,
    )
    options["train_dataloader.dataset.skip_empty"] = True
    assert resolve_for_data(directory, options=options).train_cfg.max_epochs == 40
    options["train_dataloader.dataset.metainfo"] = dict(classes=["trya"])
    with pytest.raises(UserError, match=r"no class named .*trya"):
        resolve_for_data(directory, options=options)


def test_explicit_settings_replace_auto(shapes):
    cfg = resolve_for_data(
        shapes, epochs=3, batch_size=5, options=dict(image_size=224, finest_stride=4, flip=False)
    )
    transforms = {transform.type: transform for transform in cfg.train_dataloader.dataset.pipeline}
    assert (cfg.train_cfg.max_epochs, cfg.train_dataloader.batch_size) == (3, 5)
    assert (transforms["RandomView"].long_side, transforms["RandomFlip"].prob) == (224, 0)
    assert cfg.model.bbox_head.strides[0] == 4


def test_image_size_applies_to_saved_config(shapes):
    resolve_for_data(shapes).dump("config.py")
    cfg = resolve_for_data(shapes, config="config.py", options=dict(image_size=640))
    assert cfg.val_dataloader.dataset.pipeline[1].scale == (640, 640)
    assert cfg.train_dataloader.dataset.pipeline[2].long_side == 640


def test_backbone_is_truncated_only_for_small_objects_and_a_resnet(shapes, tmp_path):
    assert resolve_for_data(shapes).model.backbone.strides == [8, 16]
    assert resolve_for_data(shapes, backbone="mobilenetv3_large_100").model.backbone.strides == [
        8,
        16,
        32,
    ]
    draw_dataset(
        tmp_path / "d", {"train": 4, "val": 1}, size=(320, 320), sides=(240, 300), objects=(1, 1)
    )
    assert resolve_for_data(tmp_path / "d").model.backbone.strides == [8, 16, 32]


@pytest.mark.parametrize("strides", [(4, 16), (8, 32)])
def test_auto_levels_follow_checkpoint(strides, shapes, fcos):
    Path("mine.py").write_text(
        '_base_ = "fcos_ext::finetune/fcos_small.py"\n'
        "image_size, plots = 64, False\n"
        "model = dict(backbone=dict(pretrained=False))\n"
    )
    options = "finest_stride={} backbone_stride={}".format(*strides).split()
    run = "mine.py", "--data", shapes, "--epochs", 1
    fcos("train", *run, "--work-dir", "run", "--cfg-options", *options)
    weights = load_checkpoint("run/best.pth")["state_dict"]
    assert any("layer4" in key for key in weights) == (strides[1] == 32)

    fcos("test", "mine.py", "run/best.pth", "--data", shapes)
    head = load_model_spec("run/best.pth", "mine.py").model.bbox_head
    assert (head.strides[0], head.strides[-3]) == strides
    started = resolve_for_data(shapes, config="mine.py", weights="run/best.pth")
    assert (started.model.backbone.strides[0], started.model.backbone.strides[-1]) == strides


def test_resume_ignores_missing_initial_weights(shapes):
    cfg = resolve_for_data(shapes)
    cfg.load_from = "deleted.pth"
    cfg.dump("config.py")
    shutil.copy(TRAINED, "last.pth")
    assert resolve_for_data(shapes, work_dir=".", resume="auto").load_from == "last.pth"


@pytest.mark.parametrize(("cores", "ranks", "expected"), [(64, 8, 7), (64, 1, 12), (4, 8, 1)])
def test_gpu_workers_follow_cores_and_local_ranks(cores, ranks, expected, monkeypatch):
    monkeypatch.setattr("os.process_cpu_count", lambda: cores)
    monkeypatch.setenv("LOCAL_WORLD_SIZE", str(ranks))
    hardware = Hardware("cuda", 2**35, ranks, count_cores_per_rank())
    assert choose_loader_settings("train", hardware)["num_workers"] == expected
    assert choose_loader_settings("val", hardware)["batch_size"] == 8


@pytest.mark.parametrize(
    ("image", "boxes", "expected"),
    [
        ((4000, 3000), [(10, 10)] * 30 + [(600, 600)], (1024, 1024, 4)),
        ((10000, 2000), [(56, 56)], (2048, 1024, 8)),
        ((4000, 3000), [(100, 100)], (None, 1120, 8)),
        ((1024, 1024), [(4, 4)], (None, 1024, 4)),
    ],
)
def test_tiles_are_chosen_only_where_objects_would_vanish(image, boxes, expected, tmp_path):
    cfg = resolve_for_data(write_dataset(tmp_path / "d", (2, image, boxes)))
    assert (cfg.tile_size, get_image_size(cfg), cfg.model.bbox_head.strides[0]) == expected
    assert cfg.val_dataloader.dataset.tile_size == cfg.tile_size
    assert max(get_crop_size(cfg)) <= 320


def test_default_size_and_run_length_follow_the_device(tmp_path, monkeypatch):
    directory = write_dataset(tmp_path / "d", (100, (1024, 768), [(20, 20), (800, 700)]))
    on_cpu = resolve_for_data(directory)
    monkeypatch.setattr(train_config, "select_device", lambda name: torch.device("cuda"))
    monkeypatch.setattr(train_config, "start_processes", lambda cfg: Hardware("cuda", 2**36, 1, 8))
    on_gpu = resolve_for_data(directory)
    assert "resnet18" in on_cpu.model.backbone.name and "dinov2" in on_gpu.model.backbone.name
    small_on_gpu = resolve_for_data(directory, config="fcos_small")
    assert small_on_gpu.train_cfg.max_epochs > on_cpu.train_cfg.max_epochs


@pytest.mark.parametrize(
    ("config", "backbone", "template"),
    [
        (None, "test_vit", "fcos_large"),
        ("fcos_small", "test_vit", "fcos_large"),
        ("fcos_large", "resnet50", "fcos_small"),
    ],
)
def test_backbone_flag_brings_freezing_and_learning_rates(config, backbone, template, shapes):
    cfg, expected = (
        resolve_for_data(shapes, config=config, backbone=backbone),
        load_config(template),
    )
    assert cfg.optim_wrapper.paramwise_cfg == expected.optim_wrapper.paramwise_cfg
    assert cfg.model.backbone.get("frozen_stages") == expected.model.backbone.get("frozen_stages")
    assert cfg.model.backbone.name == backbone
