# The baseline, trained by mmdet's ATSS assigner in place of the paper's rule.
_base_ = "../fcos/fcos_r50_fpn_1x_coco.py"

model = dict(train_cfg=dict(assigner=dict(type="ATSSAssigner", topk=9)))
