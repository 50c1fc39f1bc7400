# No centerness: the score is p, and the box loss is unweighted.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(quality=None))
