"""Scale jitter, crop and mosaic in one transform, onto a canvas that a batch shares."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.registry import TRANSFORMS
from mmdet.structures.bbox import HorizontalBoxes

from fcos_ext.errors import UserError
from fcos_ext.images.decode import UnreadableImageError
from fcos_ext.images.resize import fit_image
from fcos_ext.images.tiles import MIN_OVERLAP

Results = dict[str, Any]

_PAD_COLOR = (114, 114, 114)
_MIN_VISIBLE_FRACTION = 0.3  # of a box's area, for it to stay an object in a crop
_WHOLE_IMAGE_PROB = 0.2  # with tiles, for an image whose objects need the whole-image pass


@TRANSFORMS.register_module()
class RandomView(BaseTransform):
    """Fills a canvas with one image, or with four around a random point, each scaled and cropped.

    If the dataset has a `tile_size`, views are at the scale of a tile and, for images with large
    objects, sometimes at the scale of the whole image, as in tiled prediction.

    Args:
        canvas: width and height.
        long_side: the images' long side at test time, which `scale_range` multiplies.
        scale_range: the least and the greatest scale factor.
        stretch: the greatest ratio between the scale factors of width and height.
        mosaic: the probability of four images.
        focus: the probability that a crop is placed to hold an object, with each of the image's
            classes equally likely. Random crops are often empty, and seldom reach the borders.
        rotate90: rotate by a random multiple of 90 degrees.
        calm_share: the fraction of the run in the second training stage, which has no mosaic and
            a third of the jitter.
        calm_canvas: the second stage's canvas, if another. GroupNorm's statistics are those of the
            view, so a head that has seen only crops is slightly biased on whole images.
    """

    def __init__(
        self,
        *,
        canvas: Sequence[int],
        long_side: int,
        scale_range: Sequence[float] = (0.7, 1.4),
        stretch: float = 1.0,
        mosaic: float = 0.0,
        focus: float = 0.0,
        rotate90: bool = False,
        calm_share: float = 0.0,
        calm_canvas: Sequence[int] | None = None,
    ) -> None:
        if stretch < 1:
            raise UserError(f"RandomView's stretch is {stretch}; give 1 for none, or more.")
        self.canvas, self.long_side, self.focus = tuple(canvas), long_side, focus
        self.scale_range, self.stretch, self.rotate90 = tuple(scale_range), stretch, rotate90
        self.mosaic, self.calm_share = mosaic, calm_share
        self.calm_canvas = tuple(calm_canvas or canvas)

    def get_canvas(self, progress: float) -> tuple[int, ...]:
        """Return the width and height when the fraction `progress` of the run is complete."""
        return self.calm_canvas if self._is_stage2(progress) else self.canvas

    def _is_stage2(self, progress: float) -> bool:
        return progress >= 1 - self.calm_share

    def transform(self, results: Results) -> Results:
        progress = results.get("progress", 0)
        is_stage2, (width, height) = self._is_stage2(progress), self.get_canvas(progress)
        xs, ys, sources = [0, width], [0, height], [results]
        if not is_stage2 and "dataset" in results and np.random.rand() < self.mosaic:
            xs.insert(1, int(width * np.random.uniform(0.3, 0.7)))
            ys.insert(1, int(height * np.random.uniform(0.3, 0.7)))
            sources += [self._load_random_sample(results) for _ in range(3)]

        canvas = np.empty((height, width, 3), results["img"].dtype)
        windows = itertools.product(itertools.pairwise(xs), itertools.pairwise(ys))
        parts = []
        for source, ((x1, x2), (y1, y2)) in zip(sources, windows, strict=True):
            boxes, is_kept = self._render_view(source, canvas[y1:y2, x1:x2], is_stage2)
            boxes += (x1, y1, x1, y1)
            columns = boxes, source["gt_bboxes_labels"], source["gt_ignore_flags"]
            parts.append([column[is_kept] for column in columns])
        boxes, labels, ignore_flags = map(np.concatenate, zip(*parts, strict=True))
        results.update(
            img=canvas,
            img_shape=(height, width),
            gt_bboxes=HorizontalBoxes(boxes.astype(np.float32), clone=False),
            gt_bboxes_labels=labels,
            gt_ignore_flags=ignore_flags,
        )
        return results

    def _load_random_sample(self, results: Results) -> Results:
        """A random image of the dataset, taken through the transforms before this one."""
        dataset = results["dataset"]
        sample = dataset.get_data_info(np.random.randint(len(dataset)))
        transforms = dataset.pipeline.transforms
        try:
            for transform in transforms[: transforms.index(self)]:
                sample = transform(sample)
        except UnreadableImageError as error:
            dataset.report_unreadable(error)
            return results
        return sample

    def _render_view(
        self, source: Results, target: np.ndarray, is_stage2: bool
    ) -> tuple[np.ndarray, np.ndarray]:
        """Fill `target`. Return the boxes in its pixels, and which of them are still objects."""
        image, boxes = source["img"], source["gt_bboxes"].tensor.numpy()
        full_size, view_size = np.array(source["ori_shape"][::-1]), np.array(target.shape[1::-1])
        for _ in range(np.random.randint(4) if self.rotate90 else 0):
            image, full_size = cv2.rotate(image, cv2.ROTATE_90_COUNTERCLOCKWISE), full_size[::-1]
            boxes = boxes[:, [1, 2, 3, 0]] * (1, -1, 1, -1) + (0, full_size[1], 0, full_size[1])

        reference, is_object = _choose_reference_length(boxes, full_size, source.get("tile_size"))
        log_scale = np.random.uniform(*np.log(self.scale_range))
        log_ratio = np.random.uniform(-0.5, 0.5) * math.log(self.stretch)
        jitter = np.array([log_scale + log_ratio, log_scale - log_ratio]) / (3 if is_stage2 else 1)
        scale = np.exp(jitter) * self.long_side / reference
        boxes = boxes.reshape(-1, 2, 2) * scale

        slack = view_size - full_size * scale
        shift = np.random.rand(2) * slack
        labels, is_target = source["gt_bboxes_labels"], is_object & ~source["gt_ignore_flags"]
        if self.focus and is_target.any() and np.random.rand() < self.focus:
            classes = np.unique(labels[is_target])
            choices = boxes[is_target & (labels == classes[np.random.randint(len(classes))])]
            start, end = choices[np.random.randint(len(choices))]
            shift = np.random.rand(2) * (view_size - (end - start)) - start
            shift = shift.clip(np.minimum(slack, 0), np.maximum(slack, 0))

        if (zoom := (scale * full_size / image.shape[1::-1]).max()) < 0.25:  # warping would alias
            long_side = round(max(image.shape[:2]) * zoom)
            image = fit_image(image, [long_side])
        zoom_x, zoom_y = scale * full_size / image.shape[1::-1]
        # OpenCV maps pixel centers, and boxes measure from pixel edges.
        matrix = [
            [zoom_x, 0, shift[0] + (zoom_x - 1) / 2],
            [0, zoom_y, shift[1] + (zoom_y - 1) / 2],
        ]
        target[:] = cv2.warpAffine(
            image, np.array(matrix), view_size.tolist(), borderValue=_PAD_COLOR
        )

        boxes = boxes + shift
        clipped = boxes.clip(0, view_size)
        visible_area, area = ((box[:, 1] - box[:, 0]).prod(1) for box in (clipped, boxes))
        return clipped.reshape(-1, 4), is_object & (visible_area > _MIN_VISIBLE_FRACTION * area)


def _choose_reference_length(
    boxes: np.ndarray, size: np.ndarray, tile_size: int | None
) -> tuple[int, np.ndarray]:
    """The length in the image that `long_side` stands for, and the boxes to train at that scale."""
    is_object = np.ones(len(boxes), bool)
    if tile_size is None or size.max() <= tile_size:
        return size.max(), is_object
    # Tiled prediction takes only large objects from the whole image.
    overlaps = (boxes[:, 2:] - boxes[:, :2]).max(1, initial=0) / (MIN_OVERLAP * tile_size)
    if (overlaps > 1).any() and np.random.rand() < _WHOLE_IMAGE_PROB:
        return size.max(), overlaps > 0.25
    return tile_size, is_object
