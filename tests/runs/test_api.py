"""`train_detector` and `evaluate_detector`, and the commands that call them."""

import json
import shutil
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from mmengine.config import Config

from fcos_ext import UserError, evaluate_detector, train_detector
from fcos_ext.cli.main import main
from tests.formats.writers import write_voc
from tests.helpers import TINY, TRAINED, assert_same_weights, load_checkpoint


@pytest.mark.usefixtures("hide_gpu")
def test_functions_run_twice_and_in_a_thread(shapes, capsys):
    first = train_detector(shapes, TINY, epochs=1)
    with ThreadPoolExecutor(1) as pool:
        second = pool.submit(train_detector, shapes, TINY, epochs=1).result()
        metrics = pool.submit(evaluate_detector, second.best_checkpoint, shapes, "val").result()
    assert (first.work_dir.name, second.work_dir.name) == ("tiny-1", "tiny-2")
    assert_same_weights(first.best_checkpoint, second.best_checkpoint)
    assert metrics == json.loads(Path("work_dirs/test-1/metrics.json").read_text())
    assert metrics["AP"] == pytest.approx(first.metrics["AP"])

    assert "model's training data" not in capsys.readouterr().out
    evaluate_detector(first.best_checkpoint, shapes, "train")
    assert "12 of these 12 images were in the model's training data" in capsys.readouterr().out


def test_invalid_arguments_raise(shapes):
    with pytest.raises(UserError, match="epochs is 0"):
        train_detector(shapes, TINY, epochs=0)
    with pytest.raises(UserError, match=r"key is recipe\.megapixels"):
        train_detector(shapes, cfg_options=dict(recipe=dict(megapixel=1)))
    with pytest.raises(UserError, match="can't take tta"):
        evaluate_detector(TRAINED.with_suffix(".onnx"), shapes, tta=True)
    assert not Path("work_dirs").exists()


def test_print_config_prints_only_the_config(shapes, capsys):
    assert main(["train", str(TINY), "--data", str(shapes), "--print-config", "--seed", "7"]) == 0
    Path("printed.py").write_text(capsys.readouterr().out)
    cfg = Config.fromfile("printed.py")
    assert (cfg.randomness.seed, cfg.model.bbox_head.num_classes) == (7, 3)
    assert not Path("work_dirs").exists()


@pytest.mark.parametrize(("suffix", "runtime"), [(".onnx", "onnxruntime"), (".xml", "openvino")])
def test_export_scores_like_its_checkpoint(suffix, runtime, shapes):
    pytest.importorskip(runtime)
    expected = evaluate_detector(TRAINED, shapes)
    assert expected["score_thr"] == load_checkpoint(TRAINED)["score_thr"]
    for _ in range(2):  # it may overwrite its own results
        metrics = evaluate_detector(TRAINED.with_suffix(suffix), shapes, work_dir="out")
    assert metrics.keys() == expected.keys() and metrics["score_thr"] == expected["score_thr"]
    assert metrics["AP"] == pytest.approx(expected["AP"], abs=0.003)
    assert len(json.loads(Path("out/predictions.json").read_text())) >= 5


def test_repeated_data_flag_joins_datasets(fcos, shapes, tmp_path):
    data = "--data", shapes, "--data", write_voc(tmp_path / "voc")
    fcos("train", TINY, *data, "--epochs", 1, "--work-dir", "run")
    fcos("test", "run/best.pth", *data, "--split", "val", "--work-dir", "run")
    scored_classes = json.loads(Path("run/metrics.json").read_text())["per_class"]
    assert {"circle", "cat"} <= {*scored_classes}


@pytest.mark.parametrize("has_other_classes", [True, False])
def test_concat_dataset_trains(has_other_classes, shapes, tmp_path):
    second = dict(split="val", data_root=str(shapes))
    if has_other_classes:
        second = dict(data_root=str(write_voc(tmp_path / "voc")))
    Path("mine.py").write_text(
        f"_base_ = {str(TINY)!r}\n"
        f"first = dict(_base_.train_dataloader.dataset, data_root={str(shapes)!r})\n"
        "train_dataloader = dict(dataset=dict(_delete_=True, type='ConcatDataset',\n"
        f"    datasets=[first, dict(first, **{second})]))\n"
        f"val_dataloader = dict(dataset=dict(data_root={str(shapes)!r}))\n"
    )
    meta = load_checkpoint(train_detector(config="mine.py", epochs=1).best_checkpoint)["meta"]
    assert len(meta["dataset_meta"]["classes"]) == (5 if has_other_classes else 3)
    assert len(meta["train_digests"]) > 12


def test_show_dir_is_printed_and_keeps_existing_images(fcos, shapes, tmp_path):
    directory = Path(shutil.copytree(shapes / "test", tmp_path / "photos"))
    before = {path: path.read_bytes() for path in directory.iterdir()}
    printed = fcos("test", TRAINED, "--data", shapes, "--show-dir", directory)
    written = Path(printed.partition("Images are in ")[2].splitlines()[0])
    assert len([*written.iterdir()]) == 5
    assert all(path.read_bytes() == content for path, content in before.items())


def test_commands_show_library_warnings(monkeypatch):
    def emit_warnings(args):
        for category in (UserWarning, FutureWarning):
            warnings.warn_explicit("text", category, "hook.py", 1, module="mmengine.hooks")

    monkeypatch.setattr("fcos_ext.cli.check.run_command", emit_warnings)
    with warnings.catch_warnings(record=True, action="always") as shown:
        main(["check", "data"])
    assert [warning.category for warning in shown] == [UserWarning]
