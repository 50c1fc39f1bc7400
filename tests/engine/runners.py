"""Runners built from the resolved config that tests/stored/v1.pth was trained with."""

from mmengine.config import Config

from fcos_ext.engine import FCOSRunner
from tests.helpers import TRAINED, load_checkpoint


def create_config(data, options=None):
    cfg = Config(load_checkpoint(TRAINED)["config"])
    for phase in ("train", "val", "test"):
        cfg[f"{phase}_dataloader"].dataset.data_root = str(data)
        cfg[f"{phase}_dataloader"].update(num_workers=0, persistent_workers=False)
    cfg.train_dataloader.batch_size = 4
    cfg.train_cfg.update(max_epochs=2, val_interval=1)
    cfg.update(work_dir="run", device="cpu")
    cfg.merge_from_dict(options or {})
    return cfg


def create_runner(data, options=None):
    return FCOSRunner.from_cfg(create_config(data, options))
