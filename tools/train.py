"""`fcos train`, where MMDetection's users and mim look for it."""

import sys

from fcos_ext.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
