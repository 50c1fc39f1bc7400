# Every point inside a box is a candidate.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(assigner=dict(center_radius=None)))
