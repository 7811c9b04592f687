# Each target does its own set-up. They need Python 3.11+, Node 20.19+, make and a POSIX shell;
# test-engines also needs Linux, and geckodriver or a conda to install it with.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
BUILD_TOOLS := .venv/installed-build
TOOLS := .venv/installed-dev
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal --ignore tests/engines
TOO_OLD := $(PYTHON) is older than 3.11. Name a newer one, as in: make play PYTHON=python3.13

.PHONY: play build quick test lint test-engines bench languages

play: build
	$(BIN)/python -m game play --port $(PORT)

build: $(BUILD_TOOLS)
	$(BIN)/python -m tools.build

quick: lint
	$(PYTEST) --ignore tests/browser

test: lint build
	$(BIN)/python -m tools.harness.browsers chromium
	$(PYTEST)

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.build.node
	npm run --silent lint

test-engines: $(TOOLS) build
	$(BIN)/python -m tools.harness.browsers firefox webkit
	$(BIN)/pytest tests/engines

bench: $(TOOLS) build
	$(BIN)/python -m tools.harness.browsers chromium
	$(BIN)/python -m tools.bench $(ONLY)

languages: $(BUILD_TOOLS)
	$(BIN)/python -m tools.build.languages

$(TOOLS): requirements-dev.txt $(BUILD_TOOLS)

.venv/installed-%: requirements-%.txt
	@$(PYTHON) -c 'import sys; sys.exit("$(TOO_OLD)" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@
