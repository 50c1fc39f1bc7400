import subprocess
import sys
from pathlib import Path

import mmdet

SCRIPT = """
import pathlib, sys
if sys.argv[1] == "command":
    from fcos_ext.cli.main import main
    main(["check", "missing"])
for name in sys.argv[2:]:
    compile(pathlib.Path(name).read_text(), name, "exec")
"""


def test_command_hides_only_the_escape_warnings_of_mmdet():
    Path("own.py").write_text(r'pattern = "\d"')
    paths = Path(mmdet.__file__).parent / "models/backbones/trident_resnet.py", "own.py"
    stock, command = (
        subprocess.run(
            [sys.executable, "-c", SCRIPT, mode, *paths], capture_output=True, text=True, check=True
        ).stderr
        for mode in ("stock", "command")
    )
    assert "trident_resnet.py" in stock
    assert "trident_resnet.py" not in command and "own.py:1: SyntaxWarning" in command
