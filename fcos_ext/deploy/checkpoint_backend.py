"""Running a checkpoint, through the same `test_step` as `fcos test`."""

from collections.abc import Sequence
from pathlib import Path

import fcos_ext.plugin  # noqa: F401

import cv2
import numpy as np
import torch
from mmdet.structures import DetDataSample

from fcos_ext.config.model_spec import build_model, load_model_spec
from fcos_ext.deploy.metadata import Metadata
from fcos_ext.engine.hardware import select_device
from fcos_ext.images.pixels import PixelMapping
from fcos_ext.models import FCOSDetector, ImprovedFCOSHead
from fcos_ext.models.fast_convs import fold_weights_for_inference
from fcos_ext.models.head import Outputs

# Per level. It only bounds the NMS of an untrained model: stride 4 at 1280 px has as many points.
_MAX_CANDIDATE_COUNT = 100_000
_NO_LIMIT = 2**31 - 1


class CheckpointBackend:
    """A checkpoint's model, without the limits on the detection count that COCO's metrics need.

    Args:
        source: the checkpoint's path or URL.
        config: for a model with modules of your own.
        device: by default a GPU, if there is one.
        precision: "auto" or "fp32".
        nms_iou: replaces the IoU threshold of the model's NMS.
    """

    def __init__(
        self,
        source: str | Path,
        config: str | Path | None = None,
        device: str | None = None,
        precision: str = "auto",
        nms_iou: float | None = None,
    ) -> None:
        spec = load_model_spec(source, config)
        pixel_mapping = PixelMapping(**spec.pixel_mapping or {})
        self.metadata = Metadata(
            spec.classes, spec.scale, spec.score_thr, pixel_mapping, spec.tile_size
        )
        if precision != "auto" and "FCOSDetector" in spec.model.type:
            spec.model.precision = precision
        spec.model.test_cfg = spec.model.get("test_cfg") or {}
        test_cfg = spec.model.test_cfg
        test_cfg.update(nms_pre=_MAX_CANDIDATE_COUNT, max_per_img=_NO_LIMIT)
        if nms_iou is not None:
            test_cfg.nms = {**test_cfg.get("nms", {}), "iou_threshold": nms_iou}

        with torch.random.fork_rng(devices=[]):  # initializing weights draws from the host's RNG
            self.model = build_model(spec)
        target = select_device(device)
        self.model.to(target)
        self.batch_pixel_count = 2**19 if target.type == "cpu" else 2**23
        if isinstance(self.model, FCOSDetector) and self.model.fast_path:
            fold_weights_for_inference(self.model, self.model.get_compute_dtype(target))
        head = getattr(self.model, "bbox_head", None)
        self._decoder = head.build_decoder() if isinstance(head, ImprovedFCOSHead) else None

    @torch.inference_mode()
    def detect_batch(
        self, images: list[np.ndarray], min_score: float = 0.0
    ) -> Sequence[Sequence[np.ndarray]]:
        """See `Backend.detect_batch` for `images` and `min_score`."""
        if not isinstance(self.model, FCOSDetector):  # it would see the padding of other images
            return [output for image in images for output in self._run_test_step([image])]
        if self._decoder is not None:
            min_probability = self._decoder.compute_min_probability(min_score)
            self.model.bbox_head.test_cfg["score_thr"] = min_probability
        return self._run_test_step(images)

    @torch.inference_mode()
    def compute_head_outputs(self, image: np.ndarray) -> Outputs:
        """Return the head's raw outputs for the resized RGB `image`, as a batch of one."""
        return self.model(self.model.data_preprocessor({"inputs": [_to_tensor(image)]})["inputs"])

    def _run_test_step(self, images: list[np.ndarray]) -> list[Sequence[np.ndarray]]:
        samples = [
            DetDataSample(metainfo=dict(img_shape=shape, ori_shape=shape, scale_factor=(1.0, 1.0)))
            for shape in (image.shape[:2] for image in images)
        ]
        inputs = [_to_tensor(image) for image in images]
        results = self.model.test_step({"inputs": inputs, "data_samples": samples})
        return [
            [result.pred_instances.get(key).cpu().numpy() for key in ("bboxes", "scores", "labels")]
            for result in results
        ]


def _to_tensor(image: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(cv2.cvtColor(image, cv2.COLOR_RGB2BGR)).permute(2, 0, 1)
