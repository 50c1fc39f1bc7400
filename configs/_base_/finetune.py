# The recipe for a few hundred images. `fcos train --data PATH` chooses each "auto" from the data.
_base_ = "runtime.py"

# The long side of an image (or tile) in testing. fcos_ext/config/recipe.py chooses it, and it
# fills each `long_side` and `scale` in the pipelines below.
image_size = "auto"
tile_size = "auto"  # the side of a tile in source pixels, or None where images are seen whole
crop_size = "auto"  # the width and height that training sees at a time
calm_crop_size = "auto"  # the same in the second training stage; None keeps `crop_size`
finest_stride = "auto"  # 8, or 4 for tiny objects
backbone_stride = "auto"  # where the backbone ends: 32, or 16 when no object is large
# The parameters of the rules. `flip`, `recipe.scale_range` and the other augmentation keys in
# docs/reference.md are unset: each replaces an argument in `train_pipeline`, where its default is.
recipe = dict(
    small_box_pixels=28,  # the size to which `image_size` brings the 5th percentile of boxes
    image_size_range=(320, 1280),
    crop_side=256,
    megapixels=dict(cpu=700, gpu=2500),  # of crops in the whole run, which sets the epochs
    fewest_crops=2000,  # of images with objects; it lengthens runs of large crops or empty images
    epochs_range=(12, 150),
    bytes_per_pixel=1500,  # of memory in training, which caps the batch
)

model = dict(
    type="FCOSDetector",
    fast_path=True,
    data_preprocessor=dict(type="DetDataPreprocessor", pad_size_divisor=32),
    backbone=dict(
        type="TimmBackbone",
        name="resnet18.tv_in1k",
        strides=[8, 16, 32],
        frozen_stride=4,
        frozen_norm=True,
    ),
    neck=dict(
        type="FCOSFPN",
        in_channels=[128, 256, 512],
        out_channels=64,
        p6_from="P5",
        norm_cfg=dict(type="GN", num_groups=16),
    ),
    bbox_head=dict(
        type="ImprovedFCOSHead",
        num_classes=80,
        in_channels=64,
        feat_channels=64,
        stacked_convs=2,
        strides=[8, 16, 32, 64, 128],
        norm_cfg=dict(type="GN", num_groups=16),
        quality="joint",
        distance_bias=2.0,
        flip_aware=True,
        assigner=dict(type="FCOSAssigner", center_radius=1.5, nearest_fallback=True),
        loss_bbox=dict(type="FCOSGIoULoss", k=0.0, loss_weight=2.0),
    ),
    test_cfg=dict(
        score_thr=0.05,
        nms_pre=1000,
        nms=dict(type="nms", iou_threshold=0.6),
        max_per_img=100,
        box_voting=True,
    ),
)

# No hue shift, rotation or vertical flip: each can change a label. So can a horizontal flip, which
# the head's `flip_aware` makes safe.
train_pipeline = [
    dict(type="LoadUprightImage", long_side="auto", cache_mb=2048),
    dict(type="LoadAnnotations"),
    dict(
        type="RandomView",
        canvas="auto",
        long_side="auto",
        scale_range=(0.7, 1.4),
        stretch=1.3,
        focus=0.8,
        calm_share=0.15,
        calm_canvas="auto",
    ),
    dict(type="RandomColor", saturation_delta=40, value_delta=45),
    dict(type="RandomFlip", prob=0.5),
    dict(type="PackDetInputs"),
]
test_pipeline = [
    dict(type="LoadImageFromFile"),
    dict(type="Resize", scale="auto", keep_ratio=True),
    dict(type="LoadAnnotations"),
    dict(type="PackDetInputs"),
]
train_dataloader = dict(
    batch_size="auto",
    num_workers="auto",
    persistent_workers=True,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(type="DetectionDataset", data_root=None, split="train", pipeline=train_pipeline),
)
val_dataloader = dict(
    batch_size="auto",
    num_workers="auto",
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        type="DetectionDataset", data_root=None, split="val", test_mode=True, pipeline=test_pipeline
    ),
)
test_dataloader = val_dataloader
val_evaluator = dict(type="DetectionMetric")
test_evaluator = val_evaluator

train_cfg = dict(type="ResumableLoop", max_epochs="auto", val_interval="auto")
optim_wrapper = dict(
    type="GuardedOptimWrapper",
    constructor="GroupedOptimConstructor",
    optimizer=dict(type="MuonAdamW", lr=2.5e-3, weight_decay=0.3),
    paramwise_cfg=dict(
        norm_decay_mult=0.0,
        bias_decay_mult=0.0,
        custom_keys=dict(backbone=dict(lr_mult=0.1), scales=dict(decay_mult=0.0)),
        last_stage_lr_mult=0.3,  # times the backbone's learning rate
    ),
    clip_grad=dict(max_norm=10),
)
param_scheduler = [
    dict(type="WarmupLR", by_epoch=False, steps=100, start_factor=0.01),
    dict(type="CosineAnnealingLR", by_epoch=False, eta_min=0.0),
]
auto_scale_lr = dict(enable=True, base_batch_size=4, power=0.5)  # square-root scaling, for Adam
