from pathlib import Path

import pytest
import torch

from tests.engine.runners import create_runner
from tests.helpers import TRAINED, assert_same_weights, load_checkpoint

DESTRUCTIVE_RUN = {"load_from": str(TRAINED), "optim_wrapper.optimizer.lr": 0.5}


def test_initial_weights_stay_best_when_training_ends_below_them(shapes, capsys):
    expected_ap = create_runner(shapes, {"load_from": str(TRAINED), "work_dir": "val"}).val()["AP"]
    create_runner(shapes, DESTRUCTIVE_RUN).train()
    assert f"below the {expected_ap:.3f} of the initial weights" in capsys.readouterr().out
    assert_same_weights(TRAINED, "run/best.pth")
    best = load_checkpoint("run/best.pth")
    assert best["score_thr"] == best["history"]["validations"][0]["score_thr"]


def test_initial_weights_are_not_kept_for_other_classes(shapes, capsys):
    checkpoint = load_checkpoint(TRAINED)
    checkpoint["meta"]["dataset_meta"]["classes"][0] = "star"
    torch.save(checkpoint, "other.pth")
    create_runner(shapes, {**DESTRUCTIVE_RUN, "load_from": "other.pth"}).train()
    assert "of the initial weights" in capsys.readouterr().out
    assert load_checkpoint("run/best.pth")["meta"]["iter"] > 0


def test_run_that_fails_in_its_first_epoch_resumes_from_the_initial_weights(shapes):
    create_runner(shapes, {**DESTRUCTIVE_RUN, "work_dir": "uninterrupted"}).train()
    runner = create_runner(shapes, DESTRUCTIVE_RUN)
    runner.model.train_step = lambda *args, **kwargs: 1 / 0
    with pytest.raises(ZeroDivisionError):
        runner.train()
    assert Path("run/best.pth").exists()
    create_runner(shapes, {**DESTRUCTIVE_RUN, "load_from": None, "resume": True}).train()
    for name in ("last.pth", "best.pth"):
        assert_same_weights(f"uninterrupted/{name}", f"run/{name}")
