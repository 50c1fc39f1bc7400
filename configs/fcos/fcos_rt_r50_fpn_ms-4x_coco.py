# FCOS-RT: P3 to P5, with ranges cut at 64 and 128, on smaller images.
_base_ = "fcos_r50_fpn_1x_coco.py"

model = dict(
    backbone=dict(norm_cfg=dict(type="SyncBN", requires_grad=True), norm_eval=False),
    neck=dict(p6_from=None),
    bbox_head=dict(strides=[8, 16, 32]),
)

train_pipeline = _base_.train_pipeline
train_pipeline[2] = dict(type="FitImage", scale=(900, 608), short_sides=list(range(256, 609, 32)))
test_pipeline = _base_.test_pipeline
test_pipeline[1].scale = (736, 512)
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
val_dataloader = dict(dataset=dict(pipeline=test_pipeline))
test_dataloader = val_dataloader

# The authors count steps of 16 images. For another total batch size, give --epochs 49.
train_cfg = dict(_delete_=True, type="ResumableIterLoop", max_iters=360_000, val_interval=10_000)
param_scheduler = _base_.param_scheduler
param_scheduler[1].update(by_epoch=False, milestones=[300_000, 340_000])
log_processor = dict(by_epoch=False)
