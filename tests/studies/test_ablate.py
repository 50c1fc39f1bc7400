import csv
import math
from pathlib import Path

import pytest
from scipy import stats

from fcos_ext.studies import ablate
from fcos_ext.studies.statistics import compute_paired_difference
from fcos_ext.studies.text_formats import format_csv, format_html, format_latex, format_markdown
from tests.engine.faults import write_fault_config
from tests.formats.writers import edit_json
from tests.helpers import TINY, TRAINED


def test_interval_matches_paired_t_test():
    base, variant = [0.50, 0.53, 0.49, 0.51], [0.52, 0.545, 0.52, 0.525]
    difference = compute_paired_difference(
        dict(enumerate(variant)), {**dict(enumerate(base)), 9: 0.1}
    )
    assert (difference.low, difference.high) == pytest.approx(
        tuple(stats.ttest_rel(variant, base).confidence_interval())
    )
    assert difference.verdict == "better"
    assert compute_paired_difference({0: 0.5, 1: 0.6}, {0: 0.52, 1: 0.55}).verdict == "within noise"
    assert math.isnan(compute_paired_difference({0: 0.5}, {0: 0.4}).low)


def test_cells_are_escaped():
    rows = [["class", "AP"], ["<b>", -1.5], ["=1+1", 2], ["a_b&c|d", 3]]
    assert "&lt;b&gt;" in format_html(rows) and "<b>" not in format_html(rows)
    assert [*csv.reader(format_csv(rows).splitlines())][1:3] == [["<b>", "-1.5"], ["'=1+1", "2"]]
    assert "| &lt;b&gt; " in format_markdown(rows) and r"| a\_b&amp;c\|d " in format_markdown(rows)
    assert r"\textless{}b\textgreater{} " in format_latex(
        rows
    ) and r"a\_b\&c\textbar{}d " in format_latex(rows)


@pytest.fixture
def finished_runs(monkeypatch):
    """The work directories of the runs that were trained to completion."""
    finished, train = [], ablate.run_training
    monkeypatch.setattr(ablate, "run_training", lambda request: finished.append(train(request)))
    return finished


def read_table():
    return {
        row["variant"]: row for row in csv.DictReader(Path("work_dirs/ablate/ablations.csv").open())
    }


def test_runs_are_reused_only_for_the_same_config_and_data(fcos, own_shapes, finished_runs):
    sweep = "--sweep", "model.bbox_head.assigner.center_radius=1,1.5,-1"
    study = (
        "ablate",
        TINY,
        "--data",
        own_shapes,
        "--seeds",
        0,
        1,
        "--cfg-options",
        f"load_from={TRAINED}",
        "model.test_cfg.box_voting=False",  # its weights depend on the score's form
    )
    assert "base's own value" in fcos(*study, "--variants", "product_score", *sweep, fails=True)
    rows = read_table()
    assert float(rows["base"]["AP"]) > 0.3 and float(rows["center_radius=1"]["difference"]) != 0
    assert (rows["product_score"]["difference"], rows["product_score"]["verdict"]) == (
        "0.0",
        "no change",
    )
    assert rows["center_radius=-1"]["verdict"] == "failed"
    assert len(finished_runs) == 4  # product_score took the base's weights

    fcos(*study, "--variants", "radius_1")  # the same as one of the sweep's
    assert (
        len(finished_runs) == 4 and read_table()["radius_1"]["AP"] == rows["center_radius=1"]["AP"]
    )
    edit_json(own_shapes / "train.json", lambda document: document["annotations"].pop())
    fcos(*study, "--variants", "product_score")
    assert len(finished_runs) == 6


def test_interrupted_study_resumes(fcos, shapes, finished_runs):
    study = (
        "ablate",
        TINY,
        "--data",
        shapes,
        "--seeds",
        0,
        "--variants",
        write_fault_config(
            TINY, "sigterm", [4], extra="model = dict(bbox_head=dict(focal_gamma=1.0))"
        ),
    )
    with pytest.raises(SystemExit):
        fcos(*study)
    assert len(finished_runs) == 1
    fcos(*study)
    assert len(finished_runs) == len({run.work_dir for run in finished_runs}) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["--variants", "iou_quality", "--cfg-options", "model.bbox_head.quality=iou"],
            "changes nothing",
        ),
        (["--sweep", "model.bbox_head.focal_gamma=2.0"], "nothing to compare"),
        (["--sweep", "flp=True,False"], "key flp"),
    ],
)
def test_variant_with_the_base_config_is_rejected(arguments, message, fcos, shapes):
    assert message in fcos("ablate", TINY, "--data", shapes, *arguments, fails=True)


HEADS_MODULE = """
from mmdet.registry import MODELS
from fcos_ext.models import ImprovedFCOSHead

@MODELS.register_module()
class MisspelledOverrideHead(ImprovedFCOSHead):
    def loss_by_features(self):
        raise NotImplementedError

@MODELS.register_module()
class TopOneHead(ImprovedFCOSHead):
    def predict(self, *args, **kwargs):
        return [instances[:1] for instances in super().predict(*args, **kwargs)]
"""


def test_identical_weights_are_an_error_unless_only_prediction_changes(fcos, shapes):
    Path("study_heads.py").write_text(HEADS_MODULE)
    for name, head in dict(ignored="MisspelledOverrideHead", top_one="TopOneHead").items():
        Path(f"{name}.py").write_text(
            f"_base_ = {str(TINY)!r}\ncustom_imports = dict(imports=['study_heads'])\n"
            f"model = dict(bbox_head=dict(type={head!r}))"
        )
    study = "ablate", TINY, "--data", shapes, "--seeds", 0, "--variants", "ignored.py", "top_one.py"
    for _ in ("trained", "reused"):
        printed = fcos(*study, "--cfg-options", f"load_from={TRAINED}", fails=True)
        assert "ignored: failed. Its weights are bit-identical" in printed
        assert "model.bbox_head.type" in printed
        assert read_table()["ignored"]["verdict"] == "failed"
        assert float(read_table()["top_one"]["difference"]) < 0


def test_user_file_in_work_dir_is_not_overwritten(fcos, shapes):
    Path("ablations.md").write_text("my notes")
    study = "ablate", TINY, "--data", shapes, "--variants", "radius_1", "--work-dir", "."
    assert "ablations.md is not a study's output" in fcos(*study, fails=True)
    assert Path("ablations.md").read_text() == "my notes"
