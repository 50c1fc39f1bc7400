from pathlib import Path

import numpy as np
import torch

from fcos_ext.checkpoints.format import (
    create_checkpoint,
    get_train_digests,
    read_checkpoint,
    write_checkpoint,
)
from tests.helpers import TRAINED, load_checkpoint


def test_version_1_is_migrated_and_keeps_all_its_content():
    stored, migrated = load_checkpoint(TRAINED), read_checkpoint(TRAINED)
    assert (stored.pop("format_version"), migrated.pop("format_version")) == (1, 2)
    assert len(migrated["meta"].pop("train_digests")) == 0
    assert migrated["history"].pop("initial_ap") is None
    for phase in ("train", "val", "test"):
        assert migrated["config"][f"{phase}_dataloader"]["dataset"].pop("group_holdout") is False
    torch.testing.assert_close(migrated.pop("state_dict"), stored.pop("state_dict"), rtol=0, atol=0)
    assert migrated == stored


def test_migration_reaches_datasets_inside_wrappers():
    checkpoint = load_checkpoint(TRAINED)
    leaves = [dict(type="mmdet.DetectionDataset"), dict(type="CocoDataset")]
    checkpoint["config"]["train_dataloader"]["dataset"] = dict(
        type="RepeatDataset", dataset=dict(type="ConcatDataset", datasets=leaves)
    )
    torch.save(checkpoint, "wrapped.pth")
    wrapper = read_checkpoint("wrapped.pth")["config"]["train_dataloader"]["dataset"]
    assert wrapper["dataset"]["datasets"] == [{**leaves[0], "group_holdout": False}, leaves[1]]


def test_train_digests_are_exact_sorted_and_unique():
    digests = np.array([2**63 - 1, 0, 5, 2**55 + 1, 5], np.int64)
    write_checkpoint(create_checkpoint({}, dict(model={}), ["a"], digests), Path("model.pth"))
    assert get_train_digests(read_checkpoint("model.pth")).tolist() == [5, 2**55 + 1, 2**63 - 1]
