# What `fcos demo` trains: a very small FCOS, from scratch, so that nothing is downloaded.
_base_ = "../_base_/finetune.py"

image_size = 160
model = dict(
    data_preprocessor=dict(mean=[128, 128, 128], std=[64, 64, 64]),
    backbone=dict(
        _delete_=True,
        type="ResNet",
        depth=18,
        stem_channels=16,
        base_channels=16,
        num_stages=3,
        strides=(1, 2, 2),
        dilations=(1, 1, 1),
        out_indices=(1, 2),
        norm_eval=False,
    ),
    neck=dict(in_channels=[32, 64], out_channels=32, p6_from=None, norm_cfg=None),
    bbox_head=dict(
        in_channels=32,
        feat_channels=32,
        strides=[8, 16],
        norm_cfg=dict(num_groups=8),
        quality="centerness",
        loss_bbox=dict(loss_weight=5.0),
    ),
)
train_dataloader = dict(batch_size=8)
train_cfg = dict(max_epochs=12)
optim_wrapper = dict(
    optimizer=dict(lr=3e-3, block=16),
    paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=1.0))),
)
