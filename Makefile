# Every target sets up .venv first. PYTHON must be 3.11 or newer.
PYTHON ?= python3
TASK ?= mapping
VENV := .venv
BIN := $(VENV)/bin
DATA := $(if $(TOOLKIT_DATA_DIR),,$(addprefix TOOLKIT_DATA_DIR=,$(wildcard ../shared/upstream)))

.PHONY: image install quick test slow lint docs bench verify-all

image: $(VENV)/.toolkit  ## Build TASK's image and verify it. CHANNEL=bioconda and ONLINE=1 are passed on.
	$(if $(CHANNEL),$(BIN)/toolkit lock "$(TASK)" --channel "$(CHANNEL)")
	$(BIN)/toolkit build "$(TASK)"
	$(BIN)/toolkit verify "$(TASK)" --level 2 $(if $(filter-out 0,$(ONLINE)),--online)

install: $(VENV)/.toolkit

quick: $(VENV)/.dev  ## The tests that need no engine and no network.
	TOOLKIT_TEST_QUICK=1 TOOLKIT_TEST_FORK=1 $(BIN)/pytest -q -n 2 --dist loadgroup -m "not (engine or network or lengthy or slow)" $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

slow: $(VENV)/.dev  ## The tests that `test` leaves out.
	$(BIN)/pytest -n 2 --dist loadgroup -m slow $(ARGS)

verify-all: $(VENV)/.toolkit  ## Lock, download, verify and audit all tasks, or TASKS. CHANNEL and ONLINE are passed on.
	$(DATA) $(BIN)/toolkit verify-all $(TASKS) --jobs 2 $(if $(CHANNEL),--channel "$(CHANNEL)") $(if $(filter-out 0,$(ONLINE)),--online) $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

docs: $(VENV)/.dev  ## The command reference and the JSON schemas.
	$(BIN)/python -m scripts.write_reference

bench: $(VENV)/.dev
	$(BIN)/python -m bench $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.toolkit: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.toolkit
