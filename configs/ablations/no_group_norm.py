# Towers without GroupNorm.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(norm_cfg=None))
