# Center sampling within 1 stride of the center, not 1.5.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(assigner=dict(center_radius=1.0)))
