"""Runs the benchmarks. `docs/benchmarks.md` has the method."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.main import main

if __name__ == "__main__":
    main()
