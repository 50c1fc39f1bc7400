_base_ = "fcos_r50_fpn_1x_coco.py"

train_pipeline = _base_.train_pipeline
train_pipeline[2] = dict(type="FitImage", scale=(1333, 800), short_sides=list(range(640, 801, 32)))
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))

train_cfg = dict(max_epochs=24)
param_scheduler = _base_.param_scheduler
param_scheduler[1].milestones = [16, 22]
