# Distances are exp(x) in pixels, not ReLU(x) in strides.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(distances="pixels"))
