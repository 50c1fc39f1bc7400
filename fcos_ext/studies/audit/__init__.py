"""`fcos audit`: ranking the likely label errors of a dataset by a model's detections."""
