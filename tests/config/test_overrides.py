"""Every setting takes effect, or is an error."""

import random
import re
from pathlib import Path

import pytest

from fcos_ext.config.datasets import get_dataset_configs
from fcos_ext.config.overrides import parse_options
from fcos_ext.config.settings import KEYS
from fcos_ext.errors import UserError
from fcos_ext.formats.dataset import cache_datasets
from tests.config.helpers import get_transform, resolve_for_data, write_dataset
from tests.helpers import BASELINE, TINY, TRAINED

PIPELINE = "train_dataloader.dataset.pipeline"


def resolve_with_options(directory, options="", **request):
    return resolve_for_data(directory, options=parse_options(options.split()), **request)


def write_config(source, base="fcos_ext::finetune/fcos_small.py"):
    Path("mine.py").write_text(f"_base_ = {str(base)!r}\n{source}\n")
    return "mine.py"


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("imgsz=64", "key is image_size"),
        ("lr=0.1", "key is optim_wrapper.optimizer.lr"),
        ("filp=False", "key is flip"),
        ("recipe.megapixel=1", "key is recipe.megapixels"),
        ("scale_range=[1,2]", "key is recipe.scale_range"),
        ("model.test_cfg.scor_thr=0.1", "key is model.test_cfg.score_thr"),
        ("auto_scale_lr.enabled=False", "key is auto_scale_lr.enable."),
        ("flip=off", "flip is 'off'; expected True or False"),
        ("flip=vertical", "flip is 'vertical'"),
        ("train_pipeline.3.value_delta=0", f"{PIPELINE}.3.value_delta?"),
        (f"{PIPELINE}.9.prob=0", "doesn't fit"),
        ("optim_wrapper.optimizer.lr=nan", "lr is nan"),
        ("optim_wrapper.optimizer.lr=-1", "lr is -1"),
        ("train_cfg.val_interval=0", "val_interval is 0"),
        ("train_cfg.max_epochs=0", "max_epochs is 0"),
        ("recipe.scale_range=[0,1]", "scale_range is [0, 1]"),
        (f"{PIPELINE}.2.scale_range=[0,1]", "scale_range is [0, 1]"),
        ("val_dataloader.num_workers=-1", "num_workers is -1"),
        ("model.data_preprocessor.std=[1,1,1]", "own normalization"),
        ("model.bbox_head.focal_alpha=0.5", "focal_alpha=0.5 has no effect"),
        ("model.bbox_head.score=product", "score='product' has no effect"),
        ("model.bbox_head.quality_tower=class", "quality_tower='class' has no effect"),
        ("image_size=None", "image_size is None"),
        ("recipe.megapixels=1 train_cfg.max_epochs=3", "megapixels has no effect"),
    ],
)
def test_invalid_override_is_rejected(option, message, shapes):
    with pytest.raises(UserError, match=re.escape(message)):
        resolve_with_options(shapes, option)


def test_centerness_head_takes_its_options(shapes):
    options = "model.bbox_head.quality=centerness model.bbox_head.score=product"
    assert resolve_with_options(shapes, options).model.bbox_head.score == "product"


def test_training_key_is_rejected_by_fcos_test(fcos, shapes):
    arguments = "--data", shapes, "--cfg-options", "flip=False"
    assert "reads the key flip" in fcos("test", TRAINED, *arguments, fails=True)


def test_recipe_keys_apply_to_paper_config(shapes):
    cfg = resolve_with_options(shapes, "image_size=640 flip=False", config=BASELINE)
    assert get_transform(cfg, "FitImage").scale == (640, 640)
    assert get_transform(cfg, "Resize", "val").scale == (640, 640)
    assert get_transform(cfg, "RandomFlip").prob == 0
    assert get_transform(resolve_for_data(shapes, config=BASELINE), "FitImage").scale == (1333, 800)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("image_size=640", "multi-scale"),
        ("recipe.mosaic_prob=0.5", "no pipeline has a RandomView"),
        ("finest_stride=4", "TimmBackbone"),
    ],
)
def test_inapplicable_recipe_key_is_rejected(option, message, shapes):
    with pytest.raises(UserError, match=message):
        resolve_with_options(shapes, option, config="fcos_r50_fpn_ms-2x_coco")


def test_recipe_keys_apply_to_saved_config(shapes):
    resolve_with_options(shapes, "flip=False finest_stride=4 backbone_stride=16").dump("saved.py")
    options = "flip=True finest_stride=8 backbone_stride=32"
    expected = resolve_with_options(
        shapes, f"{options} {PIPELINE}.4.direction=horizontal"
    ).to_dict()
    assert resolve_with_options(shapes, options, config="saved.py").to_dict() == expected
    config = write_config(options.replace(" ", "\n"), base="saved.py")
    assert resolve_for_data(shapes, config=config).to_dict() == expected


def test_head_strides_follow_neck(shapes):
    cfg = resolve_with_options(shapes, "model.neck.p6_from=None")
    assert cfg.model.bbox_head.strides == cfg.model.backbone.strides == [8, 16]


def test_dataset_arguments_survive_data_flag(shapes):
    assert resolve_for_data(shapes, config=BASELINE).train_dataloader.dataset.skip_empty


def test_overrides_win_over_data_flag(shapes, own_shapes):
    cfg = resolve_with_options(shapes, f"val_dataloader.dataset.data_root={own_shapes}")
    assert cfg.val_dataloader.dataset.data_root == str(own_shapes)
    assert cfg.train_dataloader.dataset.data_root == str(shapes)


def test_named_keys_equal_pipeline_indices(shapes):
    named = "recipe.scale_range=[0.5,2] recipe.stage2_fraction=0.5 recipe.brightness_jitter=0.25"
    indexed = (
        f"{PIPELINE}.2.scale_range=[0.5,2] {PIPELINE}.2.calm_share=0.5 {PIPELINE}.3.value_delta=32"
    )
    cfg = resolve_with_options(shapes, named)
    assert cfg.to_dict() == resolve_with_options(shapes, indexed).to_dict()
    decoded_size = get_transform(cfg, "LoadUprightImage").long_side
    assert decoded_size == 2 * get_transform(cfg, "RandomView").long_side
    config = write_config(
        "recipe = dict(scale_range=[0.5, 2], stage2_fraction=0.5, brightness_jitter=0.25)"
    )
    assert resolve_for_data(shapes, config=config).to_dict() == cfg.to_dict()


def test_custom_pipeline_arguments_are_kept(shapes):
    config = write_config(
        "image_size = 256\n"
        "train, test = _base_.train_pipeline, _base_.test_pipeline\n"
        "train[2].scale_range, train[4].prob, test[1].scale = (0.9, 1.1), 0.2, (300, 200)\n"
        "train_dataloader = dict(dataset=dict(pipeline=train))\n"
        "val_dataloader = dict(dataset=dict(pipeline=test))\n"
    )
    cfg = resolve_for_data(shapes, config=config)
    view = get_transform(cfg, "RandomView")
    assert (view.long_side, view.scale_range) == (256, (0.9, 1.1))
    assert get_transform(cfg, "RandomFlip").prob == 0.2
    assert get_transform(cfg, "Resize", "val").scale == (300, 200)


def sample_recipe_values(rng):
    """For each recipe key, a random value that differs from what the test's dataset gets."""
    return {
        "image_size": 32 * rng.randint(10, 20),
        "crop_size": [32 * rng.randint(2, 7)] * 2,
        "calm_crop_size": [32 * rng.randint(9, 12)] * 2,
        "tile_size": rng.randint(64, 999),
        "finest_stride": 4,
        "backbone_stride": 32,
        "flip": False,
        "recipe.vertical_flip": True,
        "recipe.rotate90": True,
        "recipe.scale_range": [rng.uniform(0.1, 1), rng.uniform(1, 2)],
        "recipe.aspect_ratio_jitter": rng.uniform(1, 2),
        "recipe.object_crop_prob": rng.random(),
        "recipe.mosaic_prob": rng.random(),
        "recipe.stage2_fraction": rng.random(),
        "recipe.brightness_jitter": rng.random(),
        "recipe.small_box_pixels": rng.uniform(10, 20),
        "recipe.image_size_range": [64, 32 * rng.randint(4, 20)],
        "recipe.crop_side": 32 * rng.randint(9, 12),
        "recipe.megapixels": rng.uniform(900, 1000),
        "recipe.fewest_crops": rng.randint(12000, 14000),
        "recipe.epochs_range": [1, rng.randint(2, 50)],
        "recipe.bytes_per_pixel": rng.uniform(1e8, 1e9),
    }


@cache_datasets()
def test_each_recipe_key_changes_config_and_resolution_is_idempotent(tmp_path):
    directory = write_dataset(tmp_path / "d", (100, (1024, 384), [(20, 20)]))
    config = write_config("pixel_mapping = None")  # estimating it each time is slow
    base = resolve_for_data(directory, config=config).to_dict()
    values = sample_recipe_values(random.Random(0))
    recipe_keys = (key.path for key in KEYS.values())
    assert {*values} == {key for key in recipe_keys if "." not in key or key.startswith("recipe.")}
    for key, value in values.items():
        cfg = resolve_for_data(directory, config=config, options={key: value})
        assert {**cfg.to_dict(), "recipe": None} != {**base, "recipe": None}, key
        assert "'auto'" not in cfg.pretty_text
        cfg.dump("saved.py")
        assert resolve_for_data(None, config="saved.py").to_dict() == cfg.to_dict(), key
        repeated = resolve_for_data(directory, config="saved.py", options={key: value})
        assert repeated.to_dict() == cfg.to_dict(), key


def test_vertical_flip_is_independent_of_horizontal_flip(shapes):
    flip = get_transform(resolve_with_options(shapes, "recipe.vertical_flip=True"), "RandomFlip")
    assert (flip.prob, flip.direction) == (0.75, ["horizontal", "vertical", "diagonal"])
    cfg = resolve_with_options(shapes, "recipe.vertical_flip=True flip=False")
    assert get_transform(cfg, "RandomFlip").direction == "vertical"


def test_epochs_flag_scales_iteration_schedule(shapes):
    config = write_config(
        "train_cfg = dict(_delete_=True, type='IterBasedTrainLoop', max_iters=360000,\n"
        "    val_interval=36000)\n"
        "param_scheduler = [dict(type='MultiStepLR', by_epoch=False, milestones=[300000, 340000])]",
        base=f"fcos_ext::fcos/{BASELINE}.py",
    )
    cfg = resolve_for_data(shapes, config=config, epochs=60)  # of 12 images, in batches of 2
    assert (cfg.train_cfg.max_iters, cfg.train_cfg.val_interval) == (360, 36)
    assert cfg.param_scheduler[0].milestones == [300, 340]


def test_inherited_dataset_arguments_name_delete():
    config = write_config(
        "train_dataloader = dict(dataset=dict(type='CocoDataset', ann_file='a.json'))"
    )
    with pytest.raises(UserError, match=r"CocoDataset.*_delete_=True"):
        resolve_for_data(None, config=config)


@pytest.mark.parametrize("proj", [".", "proj"])
def test_user_config_in_work_directory_is_not_overwritten(proj, fcos, shapes):
    config = Path(proj, "config.py")
    config.parent.mkdir(exist_ok=True)
    config.write_text(source := f"_base_ = {str(TINY)!r}\n")
    for flags in ([], ["--resume"]):
        printed = fcos("train", config, "--data", shapes, "--work-dir", proj, *flags, fails=True)
        assert "config.py would be overwritten" in printed
    assert config.read_text() == source


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("train", TINY), "run.log"),
        (("train", TINY), "curves.png"),
        (("test", TRAINED), "metrics.json"),
    ],
)
def test_user_file_in_work_directory_is_not_overwritten(command, name, fcos, shapes):
    Path(name).write_text("mine")
    assert name in fcos(*command, "--data", shapes, "--work-dir", ".", fails=True)
    assert Path(name).read_text() == "mine"


def test_backbone_flag_keeps_synchronized_norms(shapes):
    cfg = resolve_for_data(shapes, config="fcos_rt_r50_fpn_ms-4x_coco", backbone="resnet18")
    assert cfg.model.backbone.sync_norm and not cfg.model.backbone.frozen_norm


def test_tile_size_reaches_every_dataset(shapes):
    cfg = resolve_with_options(shapes, "tile_size=64")
    assert [dataset.tile_size for dataset in get_dataset_configs(cfg)] == [64] * 3


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("img_size = 64", "Rename it to image_size"),
        ("train_data_loader = dict(batch_size=2)", "Rename it to train_dataloader"),
        ("param_schedulers = []", "Rename it to param_scheduler"),
        ("train_pipeline = [dict(type='PackDetInputs')]", "Add train_dataloader = "),
        ("test_pipeline = [dict(type='PackDetInputs')]", "Add val_dataloader = test_dataloader"),
    ],
)
def test_config_variable_without_effect_is_refused(shapes, source, message):
    with pytest.raises(UserError, match=rf"mine\.py: .*{message}"):
        resolve_for_data(shapes, config=write_config(source))


@pytest.mark.parametrize("source", ["img_size = 64", "test_pipeline = [dict(type='FitImage')]"])
def test_testing_refuses_a_config_variable_without_effect(fcos, shapes, source):
    output = fcos("test", write_config(source, TINY), TRAINED, "--data", shapes, fails=True)
    assert "mine.py" in output and source.split()[0] in output


def test_testing_ignores_variables_that_only_training_would_read(fcos, shapes):
    config = write_config("param_schedulers = []\ntrain_pipeline = []", TINY)
    assert "5 images" in fcos("test", config, TRAINED, "--data", shapes)


def test_config_variables_that_are_used_or_resemble_no_key_are_accepted(shapes):
    source = """img_size = 96
image_size = img_size
backend_args = None
train_pipeline = [*_base_.train_pipeline[:3], dict(type="PackDetInputs")]
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))"""
    cfg = resolve_for_data(shapes, config=write_config(source))
    assert get_transform(cfg, "RandomView").long_side == 96
    assert len(cfg.train_dataloader.dataset.pipeline) == 4
