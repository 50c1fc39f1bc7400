# P6 from the backbone's C5, as in RetinaNet, not from P5.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(neck=dict(p6_from="C5"))
