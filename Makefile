# Each target does its own set-up. They need Python 3.11+, Node 20+ and make;
# test-engines also needs Linux, and geckodriver or a conda to install it with.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
TOOLS := .venv/installed

.PHONY: play build test lint test-engines bench

play: build
	$(PYTHON) -m game play --port $(PORT)

build:
	$(PYTHON) -m tools.build

test: lint build
	$(BIN)/python -m tests.support.browsers chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal --ignore tests/engines

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-engines: $(TOOLS) build
	$(BIN)/python -m tests.support.browsers firefox webkit
	$(BIN)/pytest tests/engines

bench: $(TOOLS) build
	$(BIN)/python -m tests.support.browsers chromium
	$(BIN)/python -m tools.bench $(ONLY)

$(TOOLS): requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@
