import json
from pathlib import Path

import pytest
import torch

from tests.engine.two_ranks import BOX_COUNTS, compute_gradients
from tests.helpers import TRAINED, load_checkpoint, run_torchrun


def test_two_ranks_equal_one_process(fcos, shapes):
    output = run_torchrun(2, "-m", "tests.engine.two_ranks", shapes, timeout=400)

    expected = [
        compute_gradients(counts) for counts in BOX_COUNTS
    ]  # in the second, one rank has no boxes
    for rank in (0, 1):
        torch.testing.assert_close(
            load_checkpoint(f"gradients-{rank}.pth"), expected, rtol=0, atol=1e-5
        )

    assert [path.name for path in Path("work_dirs").iterdir()] == ["tiny-1"]
    assert output.count("batch 4, learning rate 0.003") == 1

    fcos(
        "test", TRAINED, "--data", shapes, "--split", "val", "--work-dir", "one", "--device", "cpu"
    )  # 7 images
    one, two = (json.loads(Path(name, "metrics.json").read_text()) for name in ("one", "two"))
    assert one["per_class"] == two["per_class"] and one["AP"] == pytest.approx(two["AP"], abs=1e-9)
