"""COCO, VOC and YOLO datasets, read into one record type and written, without torch.

`tree` lists a directory once, and a reader (`coco`, `voc`, `yolo`) parses its labels into `raw`.
`classes` joins their names, `probe` decodes the images, `repair` handles annotation errors and
`holdout` generates a missing val split. `part` runs these for one path; `dataset` joins paths.
"""
