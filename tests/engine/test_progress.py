"""The estimate of a run's remaining time."""

import re
from types import SimpleNamespace

from mmengine.hooks import Hook

from fcos_ext.engine import FCOSRunner
from fcos_ext.engine.hooks import progress
from tests.config.helpers import get_transform
from tests.engine.runners import create_config, create_runner


class PixelClock(Hook):
    """Advances by a minute for each 1,024 pixels of a training crop."""

    seconds = 0

    def before_train_iter(self, runner, batch_idx, data_batch=None):
        height, width = data_batch["data_samples"][0].img_shape
        self.seconds += 60 * height * width / 1024


def test_remaining_time_includes_the_larger_crops_of_stage2(shapes, monkeypatch, capsys):
    cfg = create_config(shapes, {"train_cfg.max_epochs": 3, "train_cfg.val_interval": 3})
    view = get_transform(cfg, "RandomView")
    view.update(canvas=(64, 64), calm_canvas=(128, 128), calm_share=0.4)
    clock = PixelClock()
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.seconds))
    runner = FCOSRunner.from_cfg(cfg)
    runner.register_hook(clock)
    runner.train()
    estimates = [int(text) for text in re.findall(r"(\d+) min left", capsys.readouterr().out)]
    # Six steps of 4 minutes, then three of 16.
    assert estimates == [68, 64, 60, 56, 52, 48, 32, 16, 0]


def test_resuming_past_the_end_of_a_shortened_run_trains_no_step(shapes):
    create_runner(shapes).train()
    runner = create_runner(shapes, {"train_cfg.max_epochs": 1, "resume": True})
    runner.train()
    assert runner.iter == 6
