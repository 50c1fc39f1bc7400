# The accurate size, and the default on a GPU: DINOv2-S and a wider neck and head.
_base_ = "../_base_/finetune.py"

recipe = dict(megapixels=dict(cpu=700, gpu=6000), epochs_range=(8, 150), bytes_per_pixel=3000)
model = dict(
    backbone=dict(name="vit_small_patch14_dinov2.lvd142m", frozen_stages=8),
    neck=dict(in_channels=[256, 1152, 384], out_channels=128),
    bbox_head=dict(in_channels=128, feat_channels=128),
)
# DINOv2 loses its pretraining at a ResNet's learning rate. The adapter starts untrained.
optim_wrapper = dict(
    paramwise_cfg=dict(
        custom_keys={
            "backbone": dict(lr_mult=0.004),
            "backbone.adapter": dict(lr_mult=1.0, decay_mult=0.1),
        },
        layer_decay=0.8,
    )
)
