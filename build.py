#!/usr/bin/env python3
"""Count every hand and build the site. The same as `texas42 build`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "tools"))

from texas42.cli import main

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
