import subprocess
import sys
from pathlib import Path

import pytest

# The other process finishes its write during the first retry delay.
SCRIPT = """
import pathlib, sys, time
from fcos_ext.compat.yapf_cache import import_yapf
path = pathlib.Path(sys.argv[1])
content = path.read_bytes()
path.write_bytes(content[: int(sys.argv[2])])
time.sleep = lambda seconds: (path.write_bytes(content), print("retried"))
import_yapf()
from yapf.yapflib.yapf_api import FormatCode
print(FormatCode("a=1")[0], end="")
"""


@pytest.mark.parametrize("written_bytes", [0, 100])
def test_import_waits_for_a_cache_file_that_is_being_written(written_bytes):
    subprocess.run([sys.executable, "-c", "import yapf"], check=True)
    (path,) = Path(".cache").rglob("PatternGrammar*.pickle")
    command = [sys.executable, "-c", SCRIPT, path, str(written_bytes)]
    assert subprocess.check_output(command, text=True) == "retried\na = 1\n"
