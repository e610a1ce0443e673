PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check -c constraints.txt -e

.PHONY: lab check test test-slow lint lint-js figures notebooks results pictures site bench

lab: .venv/installed
	$(BIN)/python -m analysis lab $(ARGS)

# The lint and the quick tests: no browser and no notebooks.
check: lint
	$(BIN)/python -m pytest -q -n 2 --dist loadscope -m "not slow and not lengthy" \
		--ignore-glob "tests/test_browser*" tests analysis $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 --dist loadscope -m "not slow" $(ARGS)

test-slow: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 --dist loadscope -m slow tests $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Needs Node.js 20 or later.
lint-js: node_modules/.installed
	node_modules/.bin/eslint
	node_modules/.bin/tsc
	node_modules/.bin/prettier --check analysis/site/pocket analysis/screenshot

figures: .venv/installed
	$(BIN)/python -m analysis figures $(or $(OUT),figures) $(ARGS)

# Runs every notebook and saves it with its outputs.
notebooks: .venv/installed
	$(BIN)/python tools/refresh_notebooks.py $(ARGS)

site: .venv/installed
	$(BIN)/python -m analysis site $(or $(OUT),site) $(ARGS)

# Computes the long results that data/results lacks. ARGS=--afresh redoes them all.
results: .venv/installed
	$(BIN)/python tools/store_results.py $(ARGS)

# Photographs the notebooks' widgets for the site. Needs Chromium.
pictures: .venv/installed-dev
	$(BIN)/python -m tests.take_pictures $(ARGS)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or later is needed. Name one: make PYTHON=python3.12 ..."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[test,dev]'
	@touch .venv/installed $@

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
