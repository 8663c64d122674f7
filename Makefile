PYTHON ?= python3
BIN := .venv/bin

.PHONY: run web test quick lint translations setup lock

run: .venv/.runtime
	@$(BIN)/matchbox

web: .venv/.runtime
	@$(BIN)/matchbox web

test: setup
	$(BIN)/pytest -n 2

# The engine, storage, and the dialogues that need no platform, browser or other process.
quick: setup
	$(BIN)/pytest -n 2 --quick

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Updates bot/locales/ from the source, and checks it. `make translations NEW=fr` starts a language.
translations: .venv/.runtime
	$(BIN)/python -m bot.i18n $(NEW)

setup: .venv/.development

# Playing needs none of the development tools, so `make run` does not wait for them.
.venv/.runtime: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Matchbox needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

.venv/.development: .venv/.runtime requirements-dev.lock
	$(BIN)/pip install --quiet --requirement requirements-dev.lock
	@touch $@

# Needs uv. The locks hold versions only, for every platform and no particular index.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) pyproject.toml --output-file requirements.lock
	$(COMPILE) pyproject.toml --extra dev --constraint requirements.lock --output-file requirements-dev.lock
