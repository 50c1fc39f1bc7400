"""FCOS as pure tensor functions. Training functions have static shapes and never synchronize.

Shape letters: N images, C classes, K levels, H x W the size of one level, L points over all levels
(finest level first, row by row), M ground-truth boxes per image after padding, B boxes without an
image axis, D detections.

Boxes are (x1, y1, x2, y2) in pixels; a padding box is all zero. A point is the paper's location.
Distances are (l, t, r, b), from a point to the sides of a box.
"""
