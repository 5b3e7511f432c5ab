# Apart from publishing, since it needs the system's browser packages, which change without notice.
name: Firefox and WebKit

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  engines:
    runs-on: ubuntu-24.04 # the next release renames the package of WebKit's driver
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make test-engines
