"""Decoding, resizing and drawing, without torch. Images are upright (H, W, 3) uint8 RGB arrays."""
