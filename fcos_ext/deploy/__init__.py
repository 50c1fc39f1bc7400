"""Prediction and export. Predicting from an exported model imports neither torch nor mmdet."""
