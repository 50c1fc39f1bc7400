# The paper's baseline.
_base_ = [
    "../_base_/fcos_r50.py",
    "../_base_/coco.py",
    "../_base_/schedule_1x.py",
    "../_base_/runtime.py",
]
