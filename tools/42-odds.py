#!/usr/bin/env python3
"""Print the exact figures. The same as `texas42 odds`."""

import sys

from texas42.cli import main

if __name__ == "__main__":
    sys.exit(main(["odds", *sys.argv[1:]]))
