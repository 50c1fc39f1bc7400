# The journal version's five changes, all taken back.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(
    bbox_head=dict(
        assigner=dict(center_radius=None),
        distances="pixels",
        quality_tower="class",
        loss_bbox=dict(mode="iou"),
        score="product",
    )
)
