PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint tools/constraints.txt --editable
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
BIOME := .ci/node_modules/.bin/biome
KERNEL := tools/web/engine/kernel
WAT2WASM := .ci/node_modules/.bin/wat2wasm
TSC := .ci/node_modules/.bin/tsc

.PHONY: site serve test test-all test-engines lint format bench fonts lab-train lab-agreement lab-bidding lab-conventions lab-examples lab-gentle lab-habits lab-level lab-puzzles lab-reviews lab-sample lab-slips lab-trials lab-worth

site: .venv/build-ready
	$(BIN)/python build.py $(ARGS)

serve: .venv/build-ready
	$(BIN)/python build.py --serve $(ARGS)

test: .venv/dev-ready
	$(BIN)/python tools/dev/chromium.py
	$(PYTEST) -m "not sweep" $(ARGS)

# The sweeps try every page, every rule or thousands of hands, and take most of the time.
test-all: test
	$(PYTEST) -m sweep $(ARGS)

test-engines: .venv/dev-ready
	$(BIN)/python -m dev.engines
	$(BIN)/pytest --numprocesses 2 tests/engines $(ARGS)

lint: .venv/dev-ready .ci/node_modules/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIOME) ci --error-on-warnings
	$(TSC) --project .ci/tsconfig.pages.json
	$(TSC) --project .ci/tsconfig.worker.json
	node tools/dev/oldest-browsers.js
	$(WAT2WASM) $(KERNEL).wat --output .ci/node_modules/kernel.wasm && cmp .ci/node_modules/kernel.wasm $(KERNEL).wasm

format: .venv/dev-ready .ci/node_modules/ready
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIOME) check --write
	$(WAT2WASM) $(KERNEL).wat --output $(KERNEL).wasm

bench: .venv/dev-ready
	$(INSTALL) '.[bench]'
	$(BIN)/python tools/dev/chromium.py
	$(BIN)/python -m dev.bench $(PARTS)

fonts: .venv/build-ready
	$(INSTALL) '.[fonts]'
	$(BIN)/python tools/dev/typefaces.py

lab-train: .lab/venv/ready
	TEXAS42_PYTHON=$(CURDIR)/.lab/venv/bin/python .lab/venv/bin/python -m dev.lab.training $(ARGS)

lab-agreement lab-bidding lab-conventions lab-examples lab-gentle lab-habits lab-puzzles lab-reviews lab-sample lab-slips lab-worth: .venv/build-ready
	node tools/dev/lab/$(@:lab-%=%).js $(ARGS)

lab-level lab-trials: .venv/build-ready
	$(BIN)/python build.py
	node tools/dev/lab/$(@:lab-%=%).js $(ARGS)

.venv/build-ready: pyproject.toml tools/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed. Name one with: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

# The trainer's libraries are large, so they get an environment of their own.
.lab/venv/ready: pyproject.toml tools/constraints.txt
	$(PYTHON) -m venv .lab/venv
	.lab/venv/bin/python -m pip install --quiet --constraint tools/constraints.txt --editable '.[train]'
	touch $@

.ci/node_modules/ready: .ci/package.json
	npm install --prefix .ci --no-package-lock --no-audit --no-fund --silent
	touch $@

.venv/dev-ready: .venv/build-ready
	$(INSTALL) '.[test,lint]'
	touch $@
