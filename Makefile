PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint pins.txt
SOURCES := $(shell find events replays service .build -type f -not -name '*.pyc')

.PHONY: run demo install app test test-app test-quick test-installed lint bench soak openapi screenshots

run: install
	@echo "To look round a simulated club first: make demo (caishen demo)"
	$(BIN)/caishen serve $(ARGS)

demo: install
	$(BIN)/caishen demo $(ARGS)

install: .venv/installed

# dist/Caishen, which runs with no Python installed. It holds the installed, compiled package.
app: install .venv/bundler
	$(BIN)/pyinstaller --noconfirm --log-level WARN .build/app.spec

test: .venv/tools
	$(BIN)/python -m pytest --numprocesses auto $(ARGS)

test-quick: .venv/tools
	$(BIN)/python -m pytest --numprocesses auto tests/unit $(ARGS)

# Without `python -m`, the tests import the installed, compiled package and not this folder.
test-installed: install .venv/tools
	$(BIN)/pytest --numprocesses auto tests/unit tests/integration/matches tests/integration/corrections

test-app: app .venv/tools
	CAISHEN_TEST_APP=dist/Caishen/Caishen $(BIN)/python -m pytest tests/integration/app/test_day.py

lint: .venv/tools node_modules/.package-lock.json
	$(BIN)/ruff check . .build
	$(BIN)/ruff format --check . .build
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: install .venv/peers
	$(BIN)/python -P tests/bench $(ARGS)

soak: install .venv/tools
	$(BIN)/python -m tests.faults.soak $(ARGS)

openapi: .venv/tools
	$(BIN)/python -m service openapi > openapi.yaml

screenshots: .venv/tools
	$(BIN)/python -m tests.screenshots

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel error

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml pins.txt $(SOURCES) | $(BIN)/python
	@echo "Installing Caishen. Where there is a C compiler, this takes a minute or two."
	$(PIP) .
	@touch $@

.venv/tools: pyproject.toml pins.txt | .venv/installed
	$(PIP) $(call extra,dev)
	@touch $@

.venv/peers: pyproject.toml pins.txt | .venv/tools
	$(PIP) $(call extra,bench)
	@touch $@

.venv/bundler: pyproject.toml pins.txt | .venv/installed
	$(PIP) $(call extra,app)
	@touch $@

# An extra's packages by name, since installing ".[extra]" would compile everything again.
extra = $$($(BIN)/python -c "import tomllib; \
	print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies']['$(1)'])")
