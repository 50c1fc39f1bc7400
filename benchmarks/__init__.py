"""What `tools/benchmark.py` runs. It is not part of the package."""
