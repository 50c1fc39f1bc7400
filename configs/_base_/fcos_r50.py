# The improved FCOS on a caffe-style ResNet-50, as the paper trains it.
model = dict(
    type="FCOSDetector",
    fast_path=True,  # False: plain fp32 and NCHW
    data_preprocessor=dict(
        type="DetDataPreprocessor",
        mean=[103.53, 116.28, 123.675],
        std=[1.0, 1.0, 1.0],
        bgr_to_rgb=False,
        pad_size_divisor=32,
    ),
    backbone=dict(
        type="ResNet",
        depth=50,
        style="caffe",
        out_indices=(1, 2, 3),
        frozen_stages=1,
        norm_cfg=dict(type="BN", requires_grad=False),
        norm_eval=True,
        init_cfg=dict(type="Pretrained", checkpoint="open-mmlab://detectron2/resnet50_caffe"),
    ),
    neck=dict(type="FCOSFPN", in_channels=[512, 1024, 2048], out_channels=256, p6_from="P5"),
    bbox_head=dict(
        type="ImprovedFCOSHead",
        num_classes=80,
        in_channels=256,
        feat_channels=256,
        stacked_convs=4,
        strides=[8, 16, 32, 64, 128],
        norm_cfg=dict(type="GN", num_groups=32),
        quality="centerness",
        quality_tower="box",
        distances="strides",
        score="sqrt",
        # Each level's range ends at 8 strides: 64, 128, 256, 512. `range_cuts` sets others.
        assigner=dict(type="FCOSAssigner", center_radius=1.5),
        loss_bbox=dict(type="FCOSGIoULoss", mode="giou", k=1.0, loss_weight=1.0),
    ),
    test_cfg=dict(
        score_thr=0.05, nms_pre=1000, nms=dict(type="nms", iou_threshold=0.6), max_per_img=100
    ),
)
