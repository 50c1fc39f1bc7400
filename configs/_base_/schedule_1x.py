train_cfg = dict(type="ResumableLoop", max_epochs=12, val_interval=1)
optim_wrapper = dict(
    type="GuardedOptimWrapper",
    constructor="GroupedOptimConstructor",
    optimizer=dict(type="SGD", lr=0.01, momentum=0.9, weight_decay=1e-4),
    paramwise_cfg=dict(norm_decay_mult=0.0),
)
param_scheduler = [
    dict(type="WarmupLR", by_epoch=False, steps=1000, start_factor=0.001),
    dict(type="MultiStepLR", by_epoch=True, milestones=[8, 11], gamma=0.1),
]
# The learning rate above is for a batch of 16. It follows batch x ranks x accumulation.
auto_scale_lr = dict(enable=True, base_batch_size=16)
