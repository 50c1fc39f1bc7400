# Centerness on the class tower, not the box tower.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(quality_tower="class"))
