import shutil
from pathlib import Path

import pytest
import torch

from fcos_ext import Detector
from fcos_ext.errors import UserError
from tests.helpers import TINY, TRAINED, load_checkpoint, serve_directory

MARKER_CODE = "open('ran', 'w').close()"


class Pickled:
    def __reduce__(self):
        return exec, (MARKER_CODE,)


def save_modified_checkpoint(change):
    checkpoint = load_checkpoint(TRAINED)
    change(checkpoint)
    torch.save(checkpoint, "altered.pth")
    return "altered.pth"


@pytest.fixture(autouse=True)
def assert_nothing_runs(tmp_path, monkeypatch):
    (tmp_path / "marker.py").write_text(MARKER_CODE)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    assert not (tmp_path / "ran").exists()


def get_pipeline(checkpoint):
    return checkpoint["config"]["test_dataloader"]["dataset"]["pipeline"]


@pytest.mark.parametrize(
    "change",
    [
        lambda c: c.update(extra=Pickled()),
        lambda c: c.update(config=MARKER_CODE),
        lambda c: c["config"]["model"]["neck"].update(type="marker.Neck"),
        lambda c: c["config"]["model"]["neck"].update(type="marker"),
        lambda c: c["config"]["model"].update(
            type="KnowledgeDistillationSingleStageDetector", teacher_config="marker.py"
        ),
        lambda c: c["config"]["model"]["test_cfg"]["nms"].update(type=MARKER_CODE),
        lambda c: c["config"]["model"].update(
            backbone=dict(type="TimmBackbone", name="local-dir:.")
        ),
        lambda c: c["config"]["model"]["bbox_head"].update(
            assigner=dict(type="CameraMotionCompensation", warp_mode=MARKER_CODE)
        ),
        lambda c: get_pipeline(c).insert(0, dict(type="builtins.exec", source=MARKER_CODE)),
    ],
)
def test_a_checkpoint_that_would_run_code_is_refused(change, fcos, shapes):
    file = save_modified_checkpoint(change)
    with pytest.raises(UserError):
        Detector(file)
    fcos("test", file, "--data", shapes, fails=True)


def test_imports_scopes_and_paths_in_a_checkpoint_are_ignored(fcos, shapes):
    def change(checkpoint):
        config = checkpoint["config"]
        config.update(
            custom_imports=dict(imports=["marker"]), work_dir="ran", default_scope="marker"
        )
        config["model"]["neck"]["_scope_"] = "marker"
        config["model"]["backbone"]["init_cfg"] = dict(type="Pretrained", checkpoint="missing.pth")
        config["test_evaluator"]["predictions_file"] = "ran"
        checkpoint["meta"]["cfg"] = MARKER_CODE

    assert len(Detector(save_modified_checkpoint(change))(shapes / "val/1.jpg"))
    fcos("test", "altered.pth", "--data", shapes)


def test_urls_are_data_too(fcos, shapes, tmp_path):
    shutil.copy(TRAINED, "good.pth")
    save_modified_checkpoint(lambda checkpoint: checkpoint.update(extra=Pickled()))
    with serve_directory(tmp_path) as url:
        assert Detector(f"{url}/good.pth").classes == ["circle", "square", "triangle"]
        assert "pickled" in fcos(
            "train", TINY, "--data", shapes, "--weights", f"{url}/altered.pth", fails=True
        )
        pretrained = (
            f"model.backbone.init_cfg.checkpoint={url}/altered.pth",
            "model.backbone.init_cfg.type=Pretrained",
        )
        assert "lacks" in fcos(
            "train", TINY, "--data", shapes, "--cfg-options", *pretrained, fails=True
        )
        with pytest.raises(UserError, match="Could not download"):
            Detector(f"{url}/missing.pth")


def test_cut_off_flipped_foreign_and_newer_files_are_named():
    content = TRAINED.read_bytes()
    middle = len(content) // 2
    Path("cut.pth").write_bytes(content[:middle])
    Path("flipped.pth").write_bytes(content[:middle] + bytes(999) + content[middle + 999 :])
    torch.save({"state_dict": {}}, "foreign.pth")
    save_modified_checkpoint(lambda checkpoint: checkpoint.update(format_version=3))
    for name, message in dict(
        cut="cut off", flipped="damaged", foreign="fcos import", altered="newer"
    ).items():
        with pytest.raises(UserError, match=f"{name}.pth.*{message}"):
            Detector(f"{name}.pth")
