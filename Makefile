PYTHON ?= python3
BIN := .venv/bin
NPM := $(BIN)/python -m tools.node
CLIENT := $(shell find web -name node_modules -prune -o -type f -print)

# pip is told not to compile, so Python must keep what it compiles, or every start is slow.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test tools debians-chromium pytest lint format client protocol screenshots gallery tuning strategy levels bench bench-quick bench-bots soak lock

run: .venv/.installed
	@$(BIN)/turncoat $(ARGS)

test:
	$(MAKE) -j2 debians-chromium tools
	$(MAKE) -j2 lint pytest

# One pip at a time.
tools:
	$(MAKE) -j1 .venv/.tools .venv/.installed

debians-chromium:
	$(PYTHON) -m tools.chromium --debian

pytest: .venv/.tools .venv/.installed
	$(BIN)/python -m tools.chromium
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# Debian keeps nginx in /usr/sbin.
soak: export PATH := $(PATH):/usr/sbin
soak: .venv/.tools .venv/.installed
	$(BIN)/python -m tools.chromium
	command -v nginx || $(SUDO) sh -c 'apt-get update && apt-get install -y nginx'
	EVENINGS=1000 $(BIN)/pytest -q --timeout 1800 tests/session/test_any_order.py tests/session/test_ownership.py
	$(BIN)/python -m tests.soak
SUDO = $(shell [ "$$(id -u)" = 0 ] || echo sudo)

lint: .venv/.tools .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m tools.protocol --check
	$(NPM) run check

format: .venv/.tools
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run format

# Quicker than reinstalling, for work on the client.
client: .venv/.tools
	$(NPM) run build

protocol: .venv/.tools .venv/.installed
	$(BIN)/python -m tools.protocol

screenshots: .venv/.tools .venv/.installed
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.browser.screenshots docs/images

gallery: .venv/.tools .venv/.installed
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.browser.gallery build/gallery

tuning: .venv/.installed
	@$(BIN)/python -m tools.tuning

strategy: .venv/.installed
	$(BIN)/turncoat solve --table src/turncoat/bots/templar/strategy.json

levels: .venv/.installed
	@$(BIN)/python -m bench.levels

bench: .venv/.tools .venv/.installed .venv/.peer
	@$(BIN)/python -m bench $(ARGS)

bench-quick: .venv/.tools .venv/.installed .venv/.peer
	@$(BIN)/python -m bench.quick

bench-bots: .venv/.installed
	@$(BIN)/python -m bench.bots

lock: .venv/.tools
	$(BIN)/uv pip compile -q $(LOCK) -o requirements/run.txt
	$(BIN)/uv pip compile -q $(LOCK) --group dev -c requirements/run.txt -o requirements/dev.txt
LOCK := pyproject.toml --universal --python-version 3.11 --no-header --no-annotate

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Turncoat needs Python 3.11 or newer. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Installing builds the client too.
.venv/.installed: pyproject.toml requirements/run.txt $(CLIENT) | $(BIN)/pip
	@echo "Setting up Turncoat. The first time takes about a minute."
	@$(BIN)/pip install -q --no-compile -c requirements/run.txt -e .
	@touch $@

# uv is several times quicker, but reads none of pip's settings, such as a mirror's address.
.venv/.tools: requirements/dev.txt web/package-lock.json | $(BIN)/pip
	$(BIN)/pip install -q -c requirements/dev.txt uv
	$(BIN)/uv pip install -q -p $(BIN)/python -r requirements/dev.txt \
		|| $(BIN)/pip install -q --no-compile -r requirements/dev.txt
	$(NPM) ci --include=dev --ignore-scripts
	@touch $@

.venv/.peer: bench/peer/package-lock.json | .venv/.tools
	$(NPM) ci --prefix ../bench/peer --ignore-scripts
	@touch $@
