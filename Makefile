PYTHON ?= python3
BIN := .venv/bin
NPM := $(BIN)/python -m tools.node

# pip is told not to compile, so Python must keep what it compiles, or every start is slow.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test installed tools pytest lint format client pocket protocol screenshots gallery tuning strategy hearing levels bench bench-quick bench-bots bench-pace bench-stage bench-hearing bench-persuasion bench-repeats bench-tells soak lock

# What Windows needs too is written in Python.
run:
	@$(PYTHON) run.py $(ARGS)

test:
	$(PYTHON) -m tools.check

pytest lint:
	$(PYTHON) -m tools.check $@ $(ARGS)

installed:
	@$(PYTHON) -m tools.environment

tools:
	@$(PYTHON) -m tools.environment --tools

# Debian keeps nginx in /usr/sbin.
soak: export PATH := $(PATH):/usr/sbin
soak: tools
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.soak $(ARGS)

format:
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run format

# Quicker than reinstalling, for work on the client.
client:
	$(NPM) run build

pocket: tools
	$(BIN)/python -m tools.pocket

protocol: tools
	$(BIN)/python -m tools.protocol

screenshots: tools
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.browser.screenshots docs/images

gallery: tools
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.browser.gallery build/gallery $(ARGS)

tuning: installed
	@$(BIN)/python -m tools.tuning

strategy: installed
	$(BIN)/turncoat solve --table src/turncoat/bots/templar/strategy.json

# PyTorch is large and nothing else needs it, so it has an environment of its own.
hearing:
	$(PYTHON) -m venv build/training
	build/training/bin/pip install -q -r requirements/run.txt -r requirements/training.txt
	test -f build/hearing/lessons.msgpack || PYTHONPATH=src build/training/bin/python -m tools.hearing.teacher $(ARGS)
	PYTHONPATH=src build/training/bin/python -m tools.hearing.train $(ARGS)

levels: installed
	@$(BIN)/python -m bench.levels

bench: tools .venv/.peer
	@$(BIN)/python -m bench $(ARGS)

bench-quick: tools .venv/.peer
	@$(BIN)/python -m bench.quick

bench-bots: installed
	@$(BIN)/python -m bench.bots

bench-pace: installed
	@$(BIN)/python -m bench.pace $(ARGS)

bench-hearing bench-persuasion: installed
	@$(BIN)/python -m bench.$(@:bench-%=%) $(ARGS)

bench-repeats bench-tells: tools
	@$(BIN)/python -m tests.talk.$(@:bench-%=%)

bench-stage: tools
	$(BIN)/python -m tools.chromium
	@$(BIN)/python -m tests.browser.smoothness

lock: tools
	$(BIN)/uv pip compile -q $(LOCK) -o requirements/run.txt
	$(BIN)/uv pip compile -q $(LOCK) --group dev -c requirements/run.txt -o requirements/dev.txt
LOCK := pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate

.venv/.peer: bench/peer/package-lock.json | tools
	$(NPM) ci --prefix ../bench/peer --ignore-scripts
	@touch $@
