"""The options, configs and data that the benchmark cases share."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.harness import BenchmarkError
from fcos_ext.files import write_json
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.to_coco import write_coco

STOCK = "mmdet::fcos/fcos_r50-caffe_fpn_gn-head-center-normbbox-centeronreg-giou_1x_coco.py"
BASELINE, SMALL = "fcos_r50_fpn_1x_coco", "fcos_small"
PAPER_SCALE = (1333, 800)
REPOSITORY = Path(__file__).resolve().parent.parent
_UNTRAINED_LEARNING_RATE = 1e-8  # keeps the loss finite without ImageNet weights


@dataclass(frozen=True)
class Setup:
    """The command line's options, with absolute paths. `main` describes them."""

    data: str
    directory: Path
    device: str
    rounds: int
    small_checkpoint: str | None = None
    finetune_data: str | None = None
    released: str | None = None
    backbone_weights: str | None = None
    config: str | None = None
    rows: Sequence[str] | None = None
    compile: bool = False

    @property
    def scratch_directory(self) -> Path:
        """Deleted after each part."""
        (self.directory / "scratch").mkdir(exist_ok=True)
        return self.directory / "scratch"

    def create_run_directory(self) -> Path:
        """Create an empty directory in `scratch_directory`."""
        return Path(tempfile.mkdtemp(prefix="run-", dir=self.scratch_directory))

    def run_fcos(self, *arguments: object, checkout: str | Path = REPOSITORY) -> float:
        """Run the `fcos` command of `checkout` with `arguments`, and return its seconds."""
        start_time = time.perf_counter()
        run_python("-m", "fcos_ext", *arguments, checkout=checkout)
        return time.perf_counter() - start_time

    def get_coco_file(self, split: str) -> Path:
        """Return the labels of `split` as a COCO file, which stock can read."""
        path = self.scratch_directory / "coco" / f"{split}.json"
        if not path.exists():
            write_coco(Dataset(self.data), path.parent)
        return path

    def write_coco_subset(self, split: str, indices: Sequence[int], path: Path) -> Path:
        """Write the images of `split` at `indices` to the COCO file `path`. Indices may repeat."""
        document = json.loads(self.get_coco_file(split).read_text())
        by_image: dict[int, list[Any]] = {image["id"]: [] for image in document["images"]}
        for annotation in document["annotations"]:
            by_image[annotation["image_id"]].append(annotation)
        images = [document["images"][index] for index in indices]
        annotations = [
            dict(annotation, image_id=image_id)
            for image_id, image in enumerate(images, 1)
            for annotation in by_image[image["id"]]
        ]
        for key, items in (("images", images), ("annotations", annotations)):
            document[key] = [dict(item, id=number) for number, item in enumerate(items, 1)]
        write_json(path, document)
        return path

    def write_calibration_data(self) -> Path:
        """Write up to 8 images a split: INT8's speed doesn't depend on its calibration."""
        directory = self.scratch_directory / "calibration"
        for split in ("train", "val"):
            count = min(len(Dataset(self.data).get_split(split)), 8)
            self.write_coco_subset(split, range(count), directory / f"{split}.json")
        return directory

    def fetch_imagenet_r50(self) -> Path:
        """Return a file with torchvision's ResNet-50 weights, downloading them once."""
        path = self.directory / "resnet50.pth"
        if not path.exists():
            import timm
            import torch

            torch.save(timm.create_model("resnet50.tv_in1k", pretrained=True).state_dict(), path)
        return path


def run_python(*arguments: object, checkout: str | Path) -> str:
    """Run Python with `arguments`, importing fcos_ext from `checkout`, and return its output."""
    paths = filter(None, [str(checkout), os.environ.get("PYTHONPATH")])
    command = [sys.executable, "-P", *map(str, arguments)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    if result.returncode:
        raise BenchmarkError(f"{' '.join(command)}\n{result.stdout[-500:]}{result.stderr[-3000:]}")
    return result.stdout


def build_stock_config(setup: Setup, scale: tuple[int, int], test_split: str = "val") -> Any:
    """Return stock's improved FCOS for the data at `scale`, with random weights and no validation.

    Its test loader reads `test_split`.
    """
    from fcos_ext.config.loading import load_config

    cfg, data = load_config(STOCK), Dataset(setup.data)
    cfg.model.backbone.init_cfg, cfg.optim_wrapper.optimizer.lr = None, _UNTRAINED_LEARNING_RATE
    cfg.model.bbox_head.num_classes = len(data.classes)
    for phase, split in (("train", "train"), ("test", test_split)):
        dataset = cfg[f"{phase}_dataloader"].dataset
        dataset.update(data_root="", ann_file=str(setup.get_coco_file(split)))
        dataset.update(
            data_prefix=dict(img=data.get_split(split).root), metainfo=dict(classes=data.classes)
        )
        next(step for step in dataset.pipeline if step.type == "Resize").scale = scale
    cfg.test_evaluator.ann_file = str(setup.get_coco_file(test_split))
    cfg.val_dataloader = cfg.val_evaluator = cfg.val_cfg = None
    cfg.work_dir = str(setup.create_run_directory())
    return cfg


def build_our_config(setup: Setup, name: str, options: dict[str, Any] | None = None) -> Any:
    """Resolve the config `name` with `options` for the data, with a new work directory."""
    from fcos_ext.runs.train_config import TrainRequest, resolve_config

    if name == SMALL:
        options = {"model.backbone.pretrained": setup.backbone_weights or False, **(options or {})}

    cfg, _ = resolve_config(
        TrainRequest(name, setup.data, device=setup.device, options=options or {})
    )
    cfg.work_dir = str(setup.create_run_directory())
    return cfg


def get_r50_options(scale: tuple[int, int]) -> dict[str, Any]:
    """Return the overrides that train `BASELINE` at `scale` from random weights."""
    return {
        "model.backbone.init_cfg": None,
        "optim_wrapper.optimizer.lr": _UNTRAINED_LEARNING_RATE,
        "train_dataloader.dataset.pipeline.2.scale": scale,
    }


def load_into_stock(model: Any, checkpoint: Path) -> None:
    """Load the weights of our `checkpoint` into the stock `model`, whose keys are the same."""
    import torch

    model.load_state_dict(torch.load(checkpoint, weights_only=True)["state_dict"])


def optimize_stock_model(model: Any) -> None:
    """Apply what a stock user can enable manually: channels-last, and bf16 where it is native."""
    import torch

    from fcos_ext.kernels.precision import get_fastest_dtype

    model.to(memory_format=torch.channels_last)
    dtype = get_fastest_dtype(device := next(model.parameters()).device)
    if dtype == torch.bfloat16:
        for part in (model.backbone, model.neck):
            part.forward = torch.autocast(device.type, dtype)(part.forward)
        towers = torch.autocast(device.type, dtype)(model.bbox_head.forward)
        model.bbox_head.forward = lambda x: tuple(
            [map_.float() for map_ in maps] for maps in towers(x)
        )


def build_torchvision_fcos(num_classes: int, scale: tuple[int, int]) -> Any:
    """Build torchvision's FCOS R-50 for `num_classes` and `scale`, with random weights."""
    from torchvision.models import resnet50
    from torchvision.models.detection import FCOS
    from torchvision.models.detection.backbone_utils import _resnet_fpn_extractor
    from torchvision.ops import FrozenBatchNorm2d
    from torchvision.ops.feature_pyramid_network import LastLevelP6P7

    # What fcos_resnet50_fpn builds around ImageNet weights, without fetching them.
    body = resnet50(norm_layer=FrozenBatchNorm2d)
    for name, buffer in body.named_buffers():
        if name.endswith("bn3.weight"):
            buffer.fill_(0.1)  # keeps an untrained network's activations finite
    backbone = _resnet_fpn_extractor(body, 3, [2, 3, 4], LastLevelP6P7(256, 256))
    return FCOS(backbone, num_classes, min_size=min(scale), max_size=max(scale))
