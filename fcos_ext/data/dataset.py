"""One registered dataset for every format."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from mmdet.registry import DATASETS
from mmengine.dataset import BaseDataset
from mmengine.logging import MMLogger

from fcos_ext.data.transforms import FitImage, LoadUprightImage, is_plain_fit
from fcos_ext.errors import UserError
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import open_dataset
from fcos_ext.images.decode import UnreadableImageError
from fcos_ext.images.pixels import PixelMapping
from fcos_ext.terminal import print_warning


@DATASETS.register_module()
class DetectionDataset(BaseDataset):
    """A split of a COCO, VOC or YOLO dataset.

    Args:
        data_root: the dataset's directory, its YAML or one annotation file; or a list of them,
            which are joined by class name.
        split: train, val or test; or all, for a dataset without splits.
        pipeline: the transforms.
        metainfo: its `classes`, if given, are the model's. The data's are joined to them by name.
        test_mode: as in mmengine.
        skip_empty: leave out images without objects, which otherwise train as background.
        check_images: False skips image validation where the labels record the sizes.
        group_holdout: a val split that has to be made keeps near-duplicate images on one side.
        pixel_mapping: the fields of a `PixelMapping`: how stored values become 8 bits.
        tile_size: the side of a tile, in source pixels. `RandomView` then crops at the scale of a
            tile, and in test mode `FCOSDetector` predicts tile by tile.
        indices: as in mmengine.
        lazy_init: as in mmengine.
    """

    def __init__(
        self,
        *,
        data_root: str | Sequence[str],
        split: str = "train",
        pipeline: Sequence[Any] = (),
        metainfo: Mapping[str, Any] | None = None,
        test_mode: bool = False,
        skip_empty: bool = False,
        check_images: bool = True,
        group_holdout: bool = True,
        pixel_mapping: Mapping[str, Any] | None = None,
        tile_size: int | None = None,
        indices: int | Sequence[int] | None = None,
        lazy_init: bool = False,
    ) -> None:
        self.split, self.skip_empty, self.check_images = split, skip_empty, check_images
        self.sources, self.group_holdout = data_root, group_holdout
        self.tile_size = tile_size
        self.pixel_mapping = PixelMapping(**pixel_mapping or {})
        self.progress = 0.0  # the completed fraction of the run; the training loop sets it
        self._given_classes = (metainfo or {}).get("classes")
        self._unreadable_images: set[str] = set()
        super().__init__(
            metainfo={key: value for key, value in (metainfo or {}).items() if key != "classes"},
            pipeline=[_substitute_transform(transform) for transform in pipeline],
            test_mode=test_mode,
            indices=indices,
            lazy_init=lazy_init,
            serialize_data=False,
        )
        self._tiling = None
        if tile_size and test_mode:
            resizes = [t for t in self.pipeline.transforms if isinstance(t, FitImage)]
            if len(resizes) != 1:
                raise UserError("tile_size needs one FitImage, or Resize with keep_ratio, to test.")
            self._tiling = dict(scale=resizes[0].scale, tile_size=tile_size)
            self.pipeline.transforms.remove(resizes[0])  # the model resizes each tile

    def load_data_list(self) -> list[int]:
        """Only the records' indices: their columns are already compact."""
        source = open_dataset(
            self.sources, check_images=self.check_images, group_holdout=self.group_holdout
        )
        self.records = source.get_split(self.split)
        if not len(self.records):
            raise UserError(f"The {self.split} split of {self.sources} has no images.")
        classes = source.get_model_classes(self._given_classes, training=not self.test_mode)
        self._to_model_label = find_class_indices(source.classes, classes)
        data_indices = find_class_indices(classes, source.classes).tolist()
        self._metainfo.update(
            classes=tuple(classes),
            category_ids=[
                source.category_ids[index] if index >= 0 else None for index in data_indices
            ],
            detection_cap=source.detection_cap,
            fingerprint=self.records.compute_fingerprint(),
        )
        objects = (self._to_model_label[self.records.labels] >= 0) & ~self.records.crowd
        if not self.test_mode and not objects.any():
            raise UserError(f"The {self.split} split of {self.sources} has no boxes to train on.")
        for transform in self.pipeline.transforms:
            if isinstance(transform, LoadUprightImage) and transform.cache_mb:
                paths = [record.path for record in self.records]
                transform.allocate_cache(paths, self.records.sizes, self.tile_size)
        if self.skip_empty:
            return np.unique(self.records.image_indices[objects]).tolist()
        return list(range(len(self.records)))

    def _get_ground_truth(self, index: int) -> dict[str, Any]:
        return self.records[self.data_list[index]].remap_labels(self._to_model_label)._asdict()

    def get_data_info(self, idx: int) -> dict[str, Any]:
        self.full_init()
        truth = self._get_ground_truth(idx)
        rows = (truth[key].tolist() for key in ("boxes", "labels", "crowd"))
        return dict(
            sample_idx=idx,
            img_id=truth["id"],
            img_path=truth["path"],
            pixel_mapping=self.pixel_mapping,
            tile_size=self.tile_size,
            width=truth["width"],
            height=truth["height"],
            instances=[
                dict(bbox=box, bbox_label=label, ignore_flag=int(crowd))
                for box, label, crowd in zip(*rows, strict=True)
            ],
        )

    def get_cat_ids(self, idx: int) -> list[int]:
        return self._get_ground_truth(idx)["labels"].tolist()

    def prepare_data(self, idx: int) -> Any:
        info = self.get_data_info(idx)
        if not self.test_mode:
            info.update(dataset=self, progress=self.progress)  # for transforms that mix images
        if self._tiling:
            info["scale_factor"] = 1.0, 1.0
        truth = self._get_ground_truth(idx) if self.test_mode else None
        try:
            packed = self.pipeline(dict(info))
        except UnreadableImageError as error:
            self.report_unreadable(error)
            if not self.test_mode:
                return None  # mmengine draws another image
            # A val loop can't skip an image, so it gets a blank that the metric ignores.
            blank = np.zeros((32, 32, 3), np.uint8)
            packed, truth = self.pipeline({**info, "img": blank, "instances": []}), None
        if self.test_mode and packed is not None and "data_samples" in packed:
            samples = packed["data_samples"]  # a list under test-time augmentation
            for sample in samples if isinstance(samples, list) else [samples]:
                sample.set_metainfo({"truth": truth, "tiling": self._tiling})
        return packed

    def report_unreadable(self, error: UnreadableImageError) -> None:
        if str(error) not in self._unreadable_images:
            self._unreadable_images.add(str(error))
            message = f"Skipping an image that can no longer be read: {error}"
            MMLogger.get_current_instance().info(message)
            print_warning(message)
        # In testing a worker sees only its share of the images, so the metric counts them.
        if not self.test_mode and 2 * len(self._unreadable_images) > max(len(self), 2):
            raise UserError(f"Most {self.split} images can no longer be read, such as {error}")


def _substitute_transform(transform: Any) -> Any:
    """Configs name mmdet's loader and resize, which its clients and SAHI look for."""
    transform_type = transform.get("type") if isinstance(transform, Mapping) else None
    if transform_type == "LoadImageFromFile":
        return dict(type="mmdet.LoadUprightImage", to_float32=transform.get("to_float32", False))
    if transform_type == "Resize" and is_plain_fit(transform):
        return dict(type="mmdet.FitImage", scale=transform["scale"])
    return transform
