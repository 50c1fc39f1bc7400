# The base of `fcos ablate`: the paper's neck, head and training rule on a small model and a short
# run, so that a study of many runs fits on a CPU.
_base_ = "../_base_/finetune.py"

recipe = dict(megapixels=120, fewest_crops=0, epochs_range=(4, 40))
finest_stride, backbone_stride = 8, 32  # fixed, so that no variant gets other levels
calm_crop_size = tile_size = None
model = dict(
    neck=dict(norm_cfg=None),
    bbox_head=dict(
        quality="centerness",
        flip_aware=False,
        assigner=dict(nearest_fallback=False),
        loss_bbox=dict(k=1.0, loss_weight=1.0),
    ),
    test_cfg=dict(box_voting=False),
)
# Milder jitter and decay, and a faster backbone: the recipe's are for runs six times as long.
train_pipeline = _base_.train_pipeline
train_pipeline[2].update(scale_range=(0.85, 1.18), stretch=1.0, calm_share=0.2)
train_pipeline[3].update(saturation_delta=15, value_delta=25)
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
optim_wrapper = dict(
    optimizer=dict(weight_decay=0.05),
    paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.5)), last_stage_lr_mult=0.2),
)
train_cfg = dict(val_interval=1000)  # only the last epoch is scored
