PYTHON ?= python3
VENV ?= .venv
OUT ?= warehouse
BIN = $(VENV)/bin

.PHONY: run test lint benchmark

run: $(VENV)/.installed
	$(BIN)/monosashi build $(if $(DATA),"$(DATA)") --out "$(OUT)"

test: lint
	$(BIN)/pytest

lint: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy python benchmarks scripts
	$(BIN)/mypy models
	$(BIN)/sqlfluff lint --processes 0 models tests/dbt

benchmark: $(VENV)/.installed
	$(BIN)/pip install --quiet -e ".[benchmark]"
	$(BIN)/python benchmarks/text_path.py "$(DATA)"

# torch comes first and pinned: an open range may resolve to gigabytes of CUDA libraries.
$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet -e ".[dev]"
	touch $@
