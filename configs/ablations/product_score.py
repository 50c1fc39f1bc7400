# The score is p * centerness, without the square root. No ranking changes, so no AP does.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(score="product"))
