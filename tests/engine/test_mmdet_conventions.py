"""What MMDetection users expect of a run: hooks, logs, back ends, wrappers and `--amp`."""

import json
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import mmdet
import pytest
from mmengine.registry import VISBACKENDS
from mmengine.runner import Runner
from mmengine.visualization import BaseVisBackend

from fcos_ext.checkpoints.format import get_train_digests, read_checkpoint
from fcos_ext.data import DetectionDataset
from fcos_ext.engine import FCOSRunner
from fcos_ext.errors import UserError
from fcos_ext.formats.shapes import draw_dataset
from tests.engine.runners import create_config, create_runner
from tests.helpers import TRAINED, assert_same_weights, load_checkpoint


def read_validations(path="run/last.pth"):
    return load_checkpoint(path)["history"]["validations"]


def test_early_stopping_monitors_the_mmdet_metric_name(shapes):
    hook = dict(type="EarlyStoppingHook", monitor="coco/bbox_mAP", min_delta=1, patience=1)
    create_runner(shapes, {"custom_hooks": [hook], "train_cfg.max_epochs": 9}).train()
    validations = read_validations()
    assert list(validations) == [1, 2]
    assert "AP" in validations[2] and not any("/" in key for key in validations[2])


@pytest.mark.parametrize("save_best", ["coco/bbox_mAP", "auto"])
def test_mmengine_checkpoint_hook_saves_the_best_and_each_epoch(save_best, shapes):
    hook = dict(type="CheckpointHook", interval=1, save_best=save_best)
    create_runner(shapes, {"default_hooks.checkpoint": hook}).train()
    scores = {epoch: row["AP"] for epoch, row in read_validations("run/epoch_2.pth").items()}
    (best,) = Path("run").glob("best_coco_bbox_mAP_epoch_*.pth")
    assert_same_weights(best, f"run/epoch_{max(scores, key=scores.get)}.pth")


def test_analyze_logs_reads_the_log(shapes, monkeypatch):
    create_runner(shapes, {"load_from": str(TRAINED)}).train()
    monkeypatch.setitem(sys.modules, "seaborn", SimpleNamespace())  # only its plot style is used
    script = Path(mmdet.__file__).parent / ".mim/tools/analysis_tools/analyze_logs.py"
    (log,) = runpy.run_path(str(script))["load_json_logs"](
        [*Path("run").glob("*/vis_data/scalars.json")]
    )
    history = load_checkpoint("run/last.pth")["history"]
    for epoch in (1, 2):
        assert log[epoch]["bbox_mAP"] == [history["validations"][epoch]["AP"]]
    # The script files an epoch's first line under the previous epoch, as it does for mmdet's logs.
    assert log[1]["step"] == [3, 6] and log[1]["loss"][0] == pytest.approx(
        history["losses"][0]["loss"]
    )


def test_test_log_has_mmdet_names_and_the_result_keeps_its_keys(shapes):
    runner = create_runner(shapes, {"load_from": str(TRAINED)})
    metrics = runner.test()
    log = json.loads(Path(runner.log_dir, f"{runner.timestamp}.json").read_text())
    assert log["coco/bbox_mAP"] == metrics["AP"] > 0 and "coco/bbox_mAP" not in metrics


@VISBACKENDS.register_module()
class RecordingVisBackend(BaseVisBackend):
    experiment = None

    def _init_env(self):
        pass

    def add_scalars(self, scalar_dict, step=0, file_path=None, **kwargs):
        vars(self).setdefault("scalars", {}).setdefault(step, {}).update(scalar_dict)

    def add_image(self, name, image, step=0, **kwargs):
        vars(self).setdefault("images", {})[name, step] = image


def test_back_ends_get_class_ap_and_example_predictions(shapes):
    backends = [dict(type="RecordingVisBackend")]
    runner = create_runner(shapes, {"visualizer.vis_backends": backends, "load_from": str(TRAINED)})
    runner.train()
    backend = runner.visualizer.get_backend("RecordingVisBackend")
    for name, row in read_validations()[2]["per_class"].items():
        assert backend.scalars[2][f"coco/{name}_precision"] == row["AP"]
    assert list(backend.images) == [("val_predictions", 1), ("val_predictions", 2)]


def concatenate_datasets(cfg, other_root):
    for phase in ("train", "val"):
        first = cfg[f"{phase}_dataloader"].dataset
        datasets = [first, {**first, "data_root": str(other_root)}]
        cfg[f"{phase}_dataloader"].dataset = dict(type="ConcatDataset", datasets=datasets)


def test_concat_dataset_trains_validates_and_reports_progress(shapes, tmp_path):
    draw_dataset(tmp_path / "other", {"train": 8, "val": 4}, size=(128, 96), seed=2)
    cfg = create_config(shapes)
    concatenate_datasets(cfg, tmp_path / "other")
    runner = FCOSRunner.from_cfg(cfg)
    runner.train()
    leaves = runner.train_dataloader.dataset.datasets
    assert [leaf.progress for leaf in leaves] == [0.5, 0.5]
    digests = {digest for leaf in leaves for digest in leaf.records.digests.tolist()}
    assert len(digests) == 20
    assert set(get_train_digests(read_checkpoint("run/best.pth")).tolist()) == digests
    box_count = sum(
        len(DetectionDataset(data_root=str(root), split="val").records.boxes)
        for root in (shapes, tmp_path / "other")
    )
    assert sum(row["objects"] for row in read_validations()[2]["per_class"].values()) == box_count


def test_concat_dataset_with_different_classes_names_the_fix(shapes):
    cfg = create_config(shapes)
    concatenate_datasets(cfg, shapes)
    cfg.train_dataloader.dataset.datasets[1].metainfo = dict(classes=["square", "circle"])
    with pytest.raises(UserError, match=r"different classes.*metainfo\.classes"):
        FCOSRunner.from_cfg(cfg).train()


@pytest.mark.usefixtures("hide_gpu")
def test_plain_runner_gives_the_same_weights_and_validations(shapes):
    create_runner(shapes).train()
    Runner.from_cfg(create_config(shapes, {"work_dir": "plain"})).train()
    assert_same_weights("run/last.pth", "plain/last.pth")
    assert read_validations("plain/last.pth") == read_validations()


def test_amp_wrapper_is_replaced_for_our_detector(shapes):
    create_runner(shapes).train()
    options = {"optim_wrapper.type": "AmpOptimWrapper", "optim_wrapper.loss_scale": "dynamic"}
    create_runner(shapes, {**options, "work_dir": "amp"}).train()
    assert_same_weights("run/last.pth", "amp/last.pth")


def test_amp_on_a_stock_model_without_a_gpu_names_the_fix(shapes):
    cfg = create_config(shapes, {"model.type": "FCOS", "optim_wrapper.type": "AmpOptimWrapper"})
    del cfg.model["fast_path"]
    with pytest.raises(UserError, match=r"--amp.*needs a GPU"):
        FCOSRunner.from_cfg(cfg).train()


def test_unresolved_auto_names_the_key(shapes):
    with pytest.raises(UserError, match=r"train_dataloader\.batch_size is 'auto'"):
        create_runner(shapes, {"train_dataloader.batch_size": "auto"})
