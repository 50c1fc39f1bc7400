import contextlib
import functools
import http.server
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import torch
from mmdet.registry import MODELS
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData

from fcos_ext.config.loading import load_config

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
TINY = ROOT / "tests" / "tiny.py"
TRAINED = ROOT / "tests" / "stored" / "v1.pth"  # tiny.py, trained on the demo's shapes
BASELINE = "fcos_r50_fpn_1x_coco"
STOCK = "mmdet::fcos/fcos_r50-caffe_fpn_gn-head-center-normbbox-centeronreg-giou_1x_coco.py"
NARROW_R50 = dict(
    model__backbone__base_channels=2,
    model__backbone__stem_channels=2,
    model__neck__in_channels=[16, 32, 64],
)

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is not there")


def build_model(config, **options):
    """The config's model, with options written as model__neck__p6_from=..."""
    cfg = load_config(config)
    cfg.merge_from_dict({key.replace("__", "."): value for key, value in options.items()})
    return MODELS.build(cfg.model)


def create_meta(height, width):
    size = (height, width)
    return dict(
        img_shape=size,
        ori_shape=size,
        pad_shape=size,
        batch_input_shape=size,
        scale_factor=(1.0, 1.0),
    )


def create_random_boxes(count, height, width, min_side=6):
    corner = torch.rand(count, 2) * torch.tensor([width, height]) * 0.7
    sides = min_side + torch.rand(count, 2) ** 2 * (
        torch.tensor([width, height]) - corner - min_side
    )
    return torch.cat([corner, corner + sides], dim=1)


def create_sample(boxes, height, width, num_classes=3):
    gt_instances = InstanceData(bboxes=boxes, labels=torch.arange(len(boxes)) % num_classes)
    no_instances = InstanceData(bboxes=boxes[:0], labels=gt_instances.labels[:0])
    return DetDataSample(
        metainfo=create_meta(height, width),
        gt_instances=gt_instances,
        ignored_instances=no_instances,
    )


def randomize_weights(model):
    """Random norms and larger head weights, so that a wrong wiring shows in the outputs."""
    for name, tensor in model.state_dict().items():
        if name.endswith(("running_var", "scale")):
            tensor.uniform_(0.8, 1.2)
        elif tensor.dim() == 1 and name.endswith("weight"):
            tensor.uniform_(0.3, 0.7)
        elif tensor.dim() == 1:
            tensor.normal_(0, 0.1)
        elif "head" in name and tensor.dim() == 4:
            tensor.normal_(0, 1 / tensor[0].numel() ** 0.5)
    return model


def load_checkpoint(path):
    return torch.load(path, weights_only=True)


def assert_same_weights(first, second):
    first, second = load_checkpoint(first), load_checkpoint(second)
    for part in ("state_dict", "ema_state_dict"):
        torch.testing.assert_close(first.get(part), second.get(part), rtol=0, atol=0)


def run_torchrun(processes, *arguments, timeout):
    """Runs on loopback, checks the exit code, and returns what was printed."""
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", str(processes)]
    launch += ["--rdzv-backend", "c10d", "--rdzv-endpoint", "127.0.0.1:0"]
    launch += ["--local-addr", "127.0.0.1"]
    loopback = dict(GLOO_SOCKET_IFNAME="lo", NCCL_SOCKET_IFNAME="lo")
    result = subprocess.run(
        [*launch, *arguments],
        env={**os.environ, "PYTHONPATH": str(ROOT), **loopback},
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@contextlib.contextmanager
def serve_directory(directory):
    """The directory's files, over HTTP on loopback."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=directory)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
