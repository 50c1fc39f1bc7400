"""The head's test settings, applied to its outputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from torch import Tensor

from fcos_ext.errors import UserError
from fcos_ext.ops.decode import (
    MIN_VOTER_SCORE_RATIO,
    Detections,
    Score,
    apply_box_voting,
    apply_nms,
    clip_boxes,
    compute_logit,
    concatenate_detections,
    select_level_candidates,
)

Maps = Sequence[Tensor]


@dataclass(frozen=True)
class Decoder:
    """The fields after `score` are the keys of `model.test_cfg`, with the paper's values.

    Attributes:
        strides: of the head's levels.
        score: see `select_level_candidates`.
        score_thr: the class probability that a candidate must exceed, before centerness.
        nms_pre: how many candidates each level keeps; -1 keeps all.
        nms: its `iou_threshold`.
        max_per_img: how many detections an image keeps; -1 keeps all.
        min_bbox_size: boxes must be wider and taller than this; -1 keeps all.
        grid: "corner" puts the points where torchvision does, for weights that it trained.
        box_voting: average each box with the candidates that NMS removed; see `apply_box_voting`.
    """

    strides: Sequence[int]
    score: Score
    score_thr: float = 0.05
    nms_pre: int = 1000
    nms: Mapping[str, Any] = field(default_factory=lambda: dict(type="nms", iou_threshold=0.6))
    max_per_img: int = 100
    min_bbox_size: float = -1
    grid: Literal["center", "corner"] = "center"
    box_voting: bool = False

    def __post_init__(self) -> None:
        if self.nms.get("type", "nms") != "nms" or set(self.nms) - {"type"} != {"iou_threshold"}:
            raise UserError(
                f"model.test_cfg.nms is {dict(self.nms)}; "
                "this head runs dict(type='nms', iou_threshold=...) only."
            )
        if self.grid not in ("center", "corner"):
            raise UserError(f"model.test_cfg.grid is {self.grid!r}; it takes 'center' or 'corner'.")

    def compute_min_probability(self, min_score: float) -> float:
        """Return a `score_thr` that changes no detection with a score of `min_score` or more."""
        if self.box_voting:
            min_score *= MIN_VOTER_SCORE_RATIO
        exponent = 2 if self.score == "sqrt" else 1  # a score is at most sqrt(p), or p
        return max(self.score_thr, 0.99 * min_score**exponent)

    def has_candidate(self, level: int, class_logits: Tensor) -> Tensor:
        """Return whether each image has `class_logits` over the threshold, on any `level`."""
        return class_logits.amax(dim=(1, 2, 3)).float() > compute_logit(self.score_thr)

    def __call__(
        self,
        outputs: tuple[Maps, Maps, Maps | None],
        image_shapes: Sequence[Sequence[int]],
        with_nms: bool = True,
    ) -> list[Detections]:
        """Decode the head's `outputs` for a batch, and clip to each (H, W) of `image_shapes`."""
        class_logits, distances, quality_logits = outputs
        padded_size = [cells * self.strides[0] for cells in class_logits[0].shape[2:]]
        by_level = [
            select_level_candidates(
                class_logits[level],
                distances[level],
                None if quality_logits is None else quality_logits[level],
                stride=stride,
                min_probability=self.score_thr,
                top_k=self.nms_pre if self.nms_pre > 0 else None,
                score=self.score,
                corner_grid_size=padded_size if self.grid == "corner" else None,
            )
            for level, stride in enumerate(self.strides)
        ]
        results = []
        for shape, *candidates in zip(image_shapes, *by_level, strict=True):
            detections = concatenate_detections(candidates)
            if self.min_bbox_size >= 0:
                sides = detections.boxes[:, 2:] - detections.boxes[:, :2]
                detections = detections.select((sides > self.min_bbox_size).all(dim=1))
            if with_nms:
                kept = apply_nms(
                    detections,
                    iou_threshold=self.nms["iou_threshold"],
                    top_k=self.max_per_img if self.max_per_img > 0 else None,
                )
                detections = apply_box_voting(kept, detections) if self.box_voting else kept
            results.append(detections._replace(boxes=clip_boxes(detections.boxes, *shape)))
        return results
