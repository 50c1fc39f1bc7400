# -ln IoU in place of 1 - GIoU.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(bbox_head=dict(loss_bbox=dict(mode="iou")))
