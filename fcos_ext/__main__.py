import sys

from fcos_ext.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
