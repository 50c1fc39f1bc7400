"""Faster forms of standard operations, precision and allocator settings."""
