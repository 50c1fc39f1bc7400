# A config small enough to train in a second.
_base_ = "../configs/demo/fcos_shapes.py"

image_size = 128
plots = False
model = dict(
    backbone=dict(stem_channels=8, base_channels=8),
    neck=dict(in_channels=[16, 32], out_channels=16),
    bbox_head=dict(in_channels=16, feat_channels=16, norm_cfg=dict(num_groups=4)),
)
train_dataloader = dict(batch_size=4)
train_cfg = dict(max_epochs=2)
